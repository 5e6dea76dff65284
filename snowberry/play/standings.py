"""Whether a win ranks, and an admin's say in that."""

from uuid import UUID

from django.db import transaction

from snowberry.play import counting, queries, signals
from snowberry.play.models import Game, LockedGame, Standing
from snowberry.play.ways import way_of


def set_standing(game: LockedGame, standing: Standing) -> None:
    changes_the_wins = Standing.REMOVED in (game.standing, standing)
    game.standing = standing.value
    game.save(update_fields=["standing"])
    if changes_the_wins:
        counting.recount(game.player_id)


def rank_or_hold(win: LockedGame) -> None:
    """Ranks a win, unless it is too quick to believe."""
    set_standing(win, Standing.HELD if win.is_implausibly_quick else Standing.RANKED)


@transaction.atomic
def overrule(game_id: UUID, standing: Standing) -> bool:
    """Releases (`ranked`) or removes a win for an admin, and says whether that applied."""
    win = queries.locked_game(game_id)
    if win is None or not win.is_won or win.standing == standing:
        return False
    if not way_of(win).may_overrule(win, standing):
        return False
    set_standing(win, standing)
    signals.win_overruled.send(Game, game=win)
    signals.game_changed.send(Game, game=win)
    way_of(win).on_overruled(win)
    return True
