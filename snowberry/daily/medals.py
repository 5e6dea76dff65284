"""A day's medals go to the first three by time on its public board, as that stood at the close.

The board itself goes on changing as players hide, leave or are banned, so each win's placing is
stored apart from it. After the close, only a ruling on that win changes a placing.
Write with the player locked.
"""

import itertools
from collections.abc import Collection, Iterator
from datetime import date
from typing import Any, NamedTuple

from django.db.models import OuterRef, Subquery

from snowberry.daily import scores
from snowberry.daily.models import Placing, first_open_day
from snowberry.platform.api.paging import PAGE_SIZE, each_of
from snowberry.platform.sql import insert
from snowberry.platform.transactions import in_index_order
from snowberry.play.models import Game, LockedGame, Standing
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.rankings.actions import is_listed

CONTEST = 5
"""The fewest ranked wins among which coming first is a feat."""


class Medal(NamedTuple):
    day: date
    place: int
    is_contest: bool


@in_index_order()
def medals_of(player: Player, days: Collection[date]) -> list[Medal]:
    """Returns the player's medals on those of the days that have closed."""
    board = Placing.objects.filter(day=OuterRef("day"), is_ranked=True, is_listed=True)
    leaders = board.order_by("ms", "tie", "id").values("id")
    holders = [Subquery(leaders[at : at + 1]) for at in (0, 1, 2, CONTEST - 1)]
    own = player.placings.filter(day__in=days, day__lt=first_open_day()).order_by("day")
    return [
        Medal(day, podium.index(key) + 1, is_contest=last is not None)
        for key, day, *podium, last in own.values_list("id", "day", *holders)
        if key in podium
    ]


def for_download(player: Player) -> Iterator[dict[str, Any]]:
    days = (placing.day_id for placing in each_of(player.placings.all(), "day_id"))
    while some := list(itertools.islice(days, PAGE_SIZE)):
        yield from ({"day": each.day, "place": each.place} for each in medals_of(player, some))


def enter(win: LockedGame, day: date) -> None:
    """Stores a new win's placing. One that is held has one too, in case it is released."""
    insert(_placing_of(win, day, win.player))


@in_index_order()
def contenders(day: date) -> list[int]:
    """Returns those whose medal can come or go with one win: the first three, and the fourth."""
    board = Placing.objects.filter(day=day, is_ranked=True, is_listed=True)
    return list(
        filter(None, board.order_by("ms", "tie", "id").values_list("player", flat=True)[:4])
    )


def relist(player: LockedPlayer) -> None:
    """Hiding or a ban takes a player out of the days that are still open, and of no others."""
    player.placings.filter(day__gte=first_open_day()).update(is_listed=is_listed(player))


def forget(player: LockedPlayer) -> None:
    """A closed day keeps the placing without its player, so that nobody moves up."""
    player.placings.filter(day__gte=first_open_day()).delete()
    player.placings.update(player=None)


def recount(player: LockedPlayer) -> bool:
    """Makes the player's placings agree with their wins' standings. Says whether they did not."""
    ranked = player.attempts.filter(game__standing=Standing.RANKED)
    days = ranked.values("day")
    changed = player.placings.filter(is_ranked=True).exclude(day__in=days).update(is_ranked=False)
    changed += player.placings.filter(is_ranked=False, day__in=days).update(is_ranked=True)
    missing = ranked.exclude(day__in=player.placings.values("day")).select_related("game")
    made = Placing.objects.bulk_create(
        _placing_of(attempt.game, attempt.day_id, player) for attempt in missing
    )
    return bool(changed or made)


def _placing_of(win: Game, day: date, player: Player) -> Placing:
    marks = scores.marks_of([(day, win.pk, win.elapsed_ms, win.moves, win.acted_at)])
    mark = marks[scores.day_ranking(day, "time")]
    return Placing(
        day_id=day,
        player=player,
        ms=mark.ms,
        tie=mark.tie,
        is_ranked=win.standing == Standing.RANKED,
        is_listed=is_listed(player),
    )
