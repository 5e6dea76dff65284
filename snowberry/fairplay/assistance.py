"""When the solver may speak to a player, and which of their games that assists."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game import Position
from snowberry.deals.models import Deal
from snowberry.fairplay.positions import copied_from
from snowberry.fairplay.secrecy import is_secret, secret_games
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.play import ending, queries, signals
from snowberry.play.models import Game, LockedGame, Status, player_of_locked
from snowberry.play.terms import Help
from snowberry.play.ways import way_of
from snowberry.players.locks import LockedPlayer, lock_if_there
from snowberry.players.models import Player


def check_hint(game: Game) -> None:
    ending.refuse_if_won(game)
    ending.refuse_if_final(game, timezone.now())
    if game.help == Help.NONE:
        raise _not_allowed()


def check_review(game: Game) -> None:
    if game.help == Help.NONE and (is_secret(game) or not game.is_over):
        raise _not_allowed()


def ask_consent(game: Game, *, for_other_games: bool) -> None:
    """Refuses help that would cost its player something to which they have not agreed."""
    if game.help == Help.UNRANKS and is_secret(game) and not (game.assisted or game.is_over):
        detail = t("Help takes this attempt out of the ranking. It still keeps your daily streak.")
        raise Refusal(409, "would_assist", detail)
    if for_other_games and helped_by(game.player, game.deal).filter(in_statistics=True).exists():
        detail = t("Help marks your unfinished games of this deal as assisted.")
        raise Refusal(409, "would_assist", detail)


def helped_by(player: Player, deal: Deal) -> QuerySet[Game]:
    """Returns the player's games that the solver's word on a deal would assist."""
    if deal.is_typed:
        return _helped_by_position(player, deal.layout, deal.pk)
    return _unassisted(queries.with_the_cards_of(player, deal.number or deal.pk))


def _helped_by_position(player: Player, position: Position, deal_id: str | None) -> QuerySet[Game]:
    """Returns the same for a position that was typed in, which may copy a game in play."""
    in_play = queries.games_of(player).filter(status=Status.PLAYING, in_statistics=True)
    # A secret game is never unranked on a likeness, without its player's consent.
    copied = copied_from(in_play.exclude(secret_games()), position)
    games = queries.games_of(player).filter(pk__in=copied)
    return _unassisted(games | queries.with_the_cards_of(player, deal_id) if deal_id else games)


def helped_by_analysis(
    player: Player | None, position: Position, number: str | None, has_consent: bool
) -> QuerySet[Game]:
    """Returns the counted games that an analysis would assist, which needs the player's consent."""
    if player is None:
        return Game.objects.none()
    helped = _helped_by_position(player, position, number).filter(in_statistics=True)
    if not has_consent and helped.exists():
        detail = t("You have a game of these cards unfinished. An analysis marks it as assisted.")
        raise Refusal(409, "would_assist", detail)
    return helped


def has_had_help(player: Player, deal: Deal) -> bool:
    return queries.with_the_cards_of(player, deal.number or deal.pk).filter(assisted=True).exists()


def assist(game: LockedGame) -> None:
    """Marks the player's games of this deal, in the transaction that gives out the answer."""
    for helped in _mark(player_of_locked(game), helped_by(game.player, game.deal)):
        if helped == game:
            game.assisted, game.standing = True, helped.standing


def assist_viewer(viewer: Player | None, deal: Deal) -> None:
    """Charges the solver's word on anyone's game to whoever is shown it."""
    if viewer:
        # A secret game is never unranked without its player's consent.
        assist_all(viewer, helped_by(viewer, deal).exclude(secret_games()))


def assist_all(player: Player, games: QuerySet[Game]) -> None:
    if games.exists():
        with transaction.atomic():
            if locked := lock_if_there(player.pk):
                _mark(locked, games)


def _unassisted(games: QuerySet[Game]) -> QuerySet[Game]:
    """Returns those of the games that have had no help, and can still be won."""
    return games.filter(assisted=False, final=False).exclude(status=Status.WON)


def _mark(player: LockedPlayer, games: QuerySet[Game]) -> list[LockedGame]:
    marked = queries.lock_games(player, games)
    for game in marked:
        game.assisted = True
        game.save(update_fields=["assisted"])
        way_of(game).on_help(game)
        signals.game_changed.send(Game, game=game)
    return marked


def _not_allowed() -> Refusal:
    return Refusal(409, "help_not_allowed", t("This game is played without hints or the coach."))
