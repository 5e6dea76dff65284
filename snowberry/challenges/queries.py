from uuid import UUID

from django.db.models import QuerySet

from snowberry.challenges import shapes
from snowberry.challenges.models import Challenge
from snowberry.platform.api.errors import not_found
from snowberry.play import queries as play
from snowberry.play.models import Game, Status
from snowberry.players.models import Player

MOST_REPLIES = 50


def challenge_named(challenge_id: UUID) -> Challenge:
    rows = Challenge.objects.select_related("game__player", "game__deal")
    if challenge := rows.filter(pk=challenge_id, game__player__is_active=True).first():
        return challenge
    raise not_found("challenge")


def replies_to(challenge: Challenge) -> QuerySet[Game]:
    return play.games().filter(pk__in=challenge.replies.values("game")).order_by("started_at")


def shown(challenge: Challenge, viewer: Player | None) -> shapes.Challenge:
    game, replies = challenge.game, replies_to(challenge)
    own = replies.filter(player=viewer).first()
    if game.player == viewer:
        listed = list(replies.filter(status=Status.WON, player__is_active=True)[:MOST_REPLIES])
    else:
        listed = [own] if own else []
    return shapes.Challenge(
        id=challenge.pk,
        deal=game.deal_id,
        par=game.deal.par,
        sender=shapes.result(game),
        ghost=play.ghost(game, game.player.name),
        mine=game.player == viewer,
        game=own.pk if own else None,
        replies=list(map(shapes.result, listed)),
    )
