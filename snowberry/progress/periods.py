"""What a player's games add up to in a week or a month of their own zone.

No sum is stored, so none can go stale. A period is measured by its latest games, so that reading
one costs the same however much was played in it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from statistics import fmean, median
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import Exact

from snowberry.daily.models import Attempt
from snowberry.daily.scores import period_around
from snowberry.daily.shapes import Period
from snowberry.fairplay import secrecy
from snowberry.platform.transactions import in_index_order
from snowberry.play.models import SET_ASIDE, Game, Result
from snowberry.play.terms import Clock
from snowberry.players.models import Player
from snowberry.progress import fields, pace, shapes

MOST_READ = 100

_IS_RESUMED = Exists(Result.objects.filter(game=OuterRef("game"), pk__gt=OuterRef("pk")))
_IS_A_REPEAT = Exists(
    Game.objects.filter(
        player=OuterRef("player"),
        deal=OuterRef("game__deal"),
        started_at__lt=OuterRef("game__started_at"),
        moves__gt=0,
    )
)


class _Game(NamedTuple):
    """All that is read of a game, by the ORM's names. There are too many to make models of."""

    won: bool
    elapsed_ms: int
    game__moves: int
    game__assisted: bool
    game__standing: str
    game__clock: str
    game__kept_secret: bool
    game__deal__level: str
    game__deal__line: str
    cells: int
    day: date | None
    is_a_repeat: bool
    is_open: bool
    """Its grade may be shown, which is not so of a game that was merely left."""
    game__grade__accuracy: int | None
    game__grade__is_never_lost_win: bool | None
    game__grade__playing_ms: int | None
    game__grade__thinking_ms: int | None
    game__grade__wasted_ms: int | None

    @property
    def par(self) -> int:
        return self.game__deal__line.count(" ") + 1 if self.game__deal__line else 0

    @property
    def shows_pace(self) -> bool:
        """Says whether its time is evidence. Help or an earlier try may have shown the way."""
        is_doubtful = self.game__assisted or self.game__standing in SET_ASIDE
        may_know_par = self.is_open or not self.game__kept_secret
        return may_know_par and not (is_doubtful or self.is_a_repeat)

    def as_time(self, medians: dict[date, float]) -> pace.Time:
        if self.day and self.day in medians and self.game__clock == Clock.SERVER:
            return pace.Time(self.elapsed_ms, medians[self.day], "field", self.won)
        group = (self.game__clock, self.cells, self.game__deal__level, bool(self.par))
        return pace.Time(self.elapsed_ms, self.par or 1, group, self.won)


class Measured(NamedTuple):
    figures: list[shapes.PeriodFigures]
    times: list[list[pace.Time]]


@dataclass(frozen=True)
class Periods:
    """One player's weeks or months, each known by its first date."""

    player: Player
    zone: ZoneInfo
    by: Period
    cells: Sequence[int]
    kind: str | None = None

    def around(self, day: date) -> date:
        return period_around(day, self.by)[0]

    def before(self, start: date) -> date:
        return self.around(start - timedelta(days=1))

    def after(self, start: date) -> date:
        return period_around(start, self.by)[1] + timedelta(days=1)

    def midnight(self, day: date) -> datetime:
        return datetime.combine(day, time(), self.zone)

    @property
    def is_of_the_kind(self) -> Q:
        """Filters any rows that have a `game`. With a join, PostgreSQL would read every game."""
        kind = Subquery(Game.objects.filter(pk=OuterRef("game")).values("kind"))
        return Q(Exact(kind, self.kind)) if self.kind else Q()

    def first(self) -> date | None:
        """Returns the period of the player's first result, in any way to play."""
        results = self.player.results.filter(cells__in=self.cells).order_by("at", "id")
        with in_index_order():
            at = results.values_list("at", flat=True).first()
        return self.around(at.astimezone(self.zone).date()) if at else None

    def measure(self, starts: Sequence[date]) -> Measured:
        with in_index_order():
            games = [self._latest(start) for start in starts]
        medians = fields.medians_of({game.day for some in games for game in some if game.day})
        times = [[game.as_time(medians) for game in some if game.shows_pace] for some in games]
        return Measured(list(map(self._figures, starts, games, pace.usual_times(times))), times)

    @cached_property
    def _results(self) -> QuerySet[Result]:
        """Holds a result for each game. One that was resumed counts only by its latest."""
        results = self.player.results.filter(Q(won=True) | ~Q(_IS_RESUMED), cells__in=self.cells)
        return results.filter(self.is_of_the_kind)

    @cached_property
    def _rows(self) -> QuerySet[Result, Any]:
        results = self._results.annotate(
            day=Subquery(Attempt.objects.filter(game=OuterRef("game")).values("day")),
            is_a_repeat=_IS_A_REPEAT,
            is_open=secrecy.open_grades(),
        )
        return results.order_by("-at", "-id").values_list(*_Game._fields)

    def _during(self, start: date) -> Q:
        return Q(at__gte=self.midnight(start), at__lt=self.midnight(self.after(start)))

    def _latest(self, start: date) -> list[_Game]:
        return list(map(_Game._make, self._rows.filter(self._during(start))[:MOST_READ]))

    def _figures(
        self, start: date, games: list[_Game], time_ms: int | None
    ) -> shapes.PeriodFigures:
        wins = [game for game in games if game.won]
        counts = {"games": len(games), "wins": len(wins)}
        if len(games) == MOST_READ:
            counts = self._results.filter(self._during(start)).aggregate(
                games=Count("pk"), wins=Count("pk", filter=Q(won=True))
            )
        # Only wins' grades are read, or leaving a lost game would look better than resigning it.
        unhelped = [win for win in wins if not win.game__assisted]
        over_par = [win.game__moves - win.par for win in unhelped if win.par]
        return shapes.PeriodFigures(
            starts_on=start,
            games=counts["games"],
            won=counts["wins"],
            left=sum(not game.is_open for game in games),
            time_ms=time_ms,
            moves_over_par=round(fmean(over_par), 1) if over_par else None,
            accuracy=_of_known(fmean, (win.game__grade__accuracy for win in unhelped)),
            never_lost=_never_lost(games),
            playing_ms=_of_known(median, (win.game__grade__playing_ms for win in wins)),
            thinking_ms=_of_known(median, (win.game__grade__thinking_ms for win in wins)),
            wasted_ms=_of_known(median, (win.game__grade__wasted_ms for win in wins)),
        )


def _never_lost(games: Sequence[_Game]) -> float | None:
    """Takes the wins that have no grade yet to be like those that have."""
    wins = [game.game__grade__is_never_lost_win for game in games if game.won]
    if graded := [is_never_lost for is_never_lost in wins if is_never_lost is not None]:
        return round(fmean(graded) * len(wins) / len(games), 3)
    return 0 if games and not wins else None


def _of_known(average: Callable[[list[int]], float], values: Iterable[int | None]) -> int | None:
    known = [value for value in values if value is not None]
    return round(average(known)) if known else None
