"""How people fare at each level, to check the solver's estimate against."""

import itertools
import math
import statistics
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef

from snowberry.daily.models import Attempt, Day, first_open_day
from snowberry.platform.wording import clock_text
from snowberry.play.models import SET_ASIDE, Game, Result, Standing, Status
from snowberry.play.ways import ways
from snowberry.profiles.career import IS_A_REPEAT
from solver.analysis.difficulty import Level

LATEST_RESULTS = 10_000
LATEST_DAYS = 84
GAMES_A_DAY = 100
FEWEST_GAMES = 20
"""Of a level, before it is compared with another."""
_Z = 1.96


class _Try(NamedTuple):
    player_id: int
    won_in_ms: int | None
    undid: bool


class Proportion(NamedTuple):
    """In percent, with Wilson's 95% interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: int, tries: int) -> "Proportion":
        middle = (hits + _Z**2 / 2) / (tries + _Z**2)
        reach = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
        return cls(100 * hits / tries, 100 * max(middle - reach, 0), 100 * (middle + reach))


@dataclass
class Row:
    level: Level
    games: int
    players: int
    won: Proportion
    won_without_undo: Proportion
    quartiles: list[str]
    """Of the wins' times. Empty without a win."""


@dataclass
class Table:
    way: str
    rows: list[Row]

    @property
    def compared(self) -> list[tuple[Row, Row]]:
        """Returns each level with enough games, beside each harder one."""
        enough = [row for row in self.rows if row.games >= FEWEST_GAMES]
        return list(itertools.combinations(enough, 2))

    @property
    def reversals(self) -> list[tuple[Row, Row]]:
        """Returns the pairs whose harder level is won more often than chance would explain."""
        return [(easy, hard) for easy, hard in self.compared if hard.won.low > easy.won.high]


def tables(*, simulated: bool) -> list[Table]:
    """Returns a table for each way to play, since only in some do people choose the level."""
    games = (
        Game.objects.filter(~IS_A_REPEAT, pk__in=_sample(), player__simulated=simulated)
        .exclude(deal__level="")
        .exclude(status=Status.PLAYING)
        .exclude(standing__in=[*SET_ASIDE, Standing.REMOVED])
    )
    tries: dict[str, dict[str, list[_Try]]] = defaultdict(lambda: defaultdict(list))
    columns = ("kind", "deal__level", "player", "status", "assisted", "elapsed_ms", "moves", "line")
    for way, level, player_id, status, assisted, ms, moves, line in games.values_list(*columns):
        is_won = status == Status.WON and not assisted
        tries[way][level].append(_Try(player_id, ms if is_won else None, moves > len(line.split())))
    return [
        Table(str(way.title), [_row(level, own[level]) for level in Level if level in own])
        for way in ways()
        if (own := tries.get(way.kind))
    ]


def _sample() -> set[UUID]:
    """Dailies go by the day, since one large day would crowd out every other level.

    An open day is left out: its winners have ended their games, and its leavers have not yet.
    """
    others = Result.objects.exclude(Exists(Attempt.objects.filter(game=OuterRef("game")))).order_by(
        "-id"
    )
    sample = set(others.values_list("game", flat=True)[:LATEST_RESULTS])
    for day in Day.objects.filter(date__lt=first_open_day()).order_by("-date")[:LATEST_DAYS]:
        sample.update(day.attempts.values_list("game", flat=True)[:GAMES_A_DAY])
    return sample


def _row(level: Level, tries: list[_Try]) -> Row:
    times = [each.won_in_ms for each in tries if each.won_in_ms is not None]
    straight = sum(each.won_in_ms is not None and not each.undid for each in tries)
    quartiles = statistics.quantiles(times, method="inclusive") if len(times) > 1 else times * 3
    return Row(
        level=level,
        games=len(tries),
        players=len({each.player_id for each in tries}),
        won=Proportion.of(len(times), len(tries)),
        won_without_undo=Proportion.of(straight, len(tries)),
        quartiles=[clock_text(int(ms)) for ms in quartiles],
    )
