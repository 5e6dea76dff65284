from uuid import UUID

from django.db.models import QuerySet, Window
from django.db.models.functions import RowNumber

from snowberry.challenges import shapes
from snowberry.challenges.models import STANDS, Challenge, Reply
from snowberry.fairplay.assistance import has_had_help
from snowberry.games.ghosts import ghost_of
from snowberry.platform.api.errors import not_found
from snowberry.platform.wording import phrase
from snowberry.play import queries as play
from snowberry.play.models import Game, Status
from snowberry.players.models import Player

MOST_REPLIES = 50
_ORDER = ("started_at", "pk")


def challenge_named(challenge_id: UUID) -> Challenge:
    rows = Challenge.objects.select_related("game__player", "game__deal")
    if challenge := rows.filter(STANDS, pk=challenge_id).first():
        return challenge
    raise not_found(phrase("challenge"))


def answered_by(game: Game) -> UUID | None:
    return Challenge.objects.filter(STANDS, replies__game=game).values_list("pk", flat=True).first()


def reply_of(player: Player, challenge: Challenge) -> Game | None:
    """One who replied as a guest too has two games. Their first win counts, if there is one."""
    own = _games_of(challenge.replies.filter(player=player))
    return min(own, key=lambda game: (not game.is_won, game.final), default=None)


def _games_of(replies: QuerySet[Reply]) -> QuerySet[Game]:
    return play.games().filter(pk__in=replies.values("game")).order_by(*_ORDER)


def _first_wins(challenge: Challenge) -> QuerySet[Game]:
    wins = _games_of(challenge.replies.all()).filter(status=Status.WON, player__is_active=True)
    # The sender may have replied as a guest.
    wins = wins.exclude(player=challenge.game.player)
    return wins.annotate(nth=Window(RowNumber(), "player", _ORDER)).filter(nth=1)


def as_challenge(challenge: Challenge, viewer: Player | None) -> shapes.Challenge:
    game, own = challenge.game, reply_of(viewer, challenge) if viewer else None
    if game.player == viewer:
        listed = list(_first_wins(challenge)[:MOST_REPLIES])
    else:
        listed = [own] if own else []
    return shapes.Challenge(
        id=challenge.pk,
        deal=str(game.deal.number),
        cells=game.deal.cells,
        par=game.deal.par,
        par_proved=game.deal.is_par_proved,
        sender=shapes.result(game),
        ghost=ghost_of(game, game.player.name),
        mine=game.player == viewer,
        game=own.pk if own else None,
        sent=game.pk if game.player == viewer else None,
        would_assist=bool(viewer and not own and has_had_help(viewer, game.deal)),
        replies=list(map(shapes.result, listed)),
    )
