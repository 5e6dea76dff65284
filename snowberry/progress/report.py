"""All that the Progress page shows."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import chain
from zoneinfo import ZoneInfo

from django.utils import timezone

from snowberry.coach import grades
from snowberry.players.models import Player
from snowberry.progress import habits, pace, shapes
from snowberry.progress.next_step import next_step_for
from snowberry.progress.periods import Periods

PERIODS_SHOWN = 12
_LUCK_IN_A_TREND = 0.005
"""A trend is a second chance to be called faster, and both together must stay under 5%."""


def report_of(player: Player, zone: ZoneInfo, asked: shapes.ProgressQuery) -> shapes.ProgressReport:
    periods = Periods(player, zone, asked.by, [asked.cells], asked.kind)
    today, first = timezone.localdate(timezone=zone), periods.first()
    if first is None:
        return shapes.ProgressReport(next_step=next_step_for(player))
    starts = [periods.around(min(asked.until or today, today))]
    while len(starts) < PERIODS_SHOWN and starts[0] > first:
        starts.insert(0, periods.before(starts[0]))
    figures, times = periods.measure(starts)

    end = periods.after(starts[-1])
    shown = grades.shown(player).filter(
        periods.is_of_the_kind,
        cells=asked.cells,
        started_at__gte=periods.midnight(starts[0]),
        started_at__lt=periods.midnight(end),
    )
    graded = habits.latest_of(shown)
    return shapes.ProgressReport(
        periods=figures,
        earlier=starts[0] - timedelta(days=1) if starts[0] > first else None,
        later=min(_last_of_the_next(periods, end), today) if end <= today else None,
        pace=_pace(starts, times),
        trend=_trend(starts, times),
        graded=len(graded),
        habits=habits.costliest_first(graded),
        next_step=next_step_for(player),
    )


def _last_of_the_next(periods: Periods, start: date) -> date:
    for _ in range(PERIODS_SHOWN):
        start = periods.after(start)
    return start - timedelta(days=1)


def _pace(starts: Sequence[date], times: Sequence[Sequence[pace.Time]]) -> shapes.Pace | None:
    """A period that has just begun has too few wins, so the one before it is then spoken of."""
    for index in range(len(starts) - 1, 0, -1)[:2]:
        if change := pace.change_between(times[index - 1], times[index]):
            ratio = round(change.ratio, 3)
            return shapes.Pace(starts_on=starts[index], verdict=change.verdict, ratio=ratio)
    return None


def _trend(starts: Sequence[date], times: Sequence[Sequence[pace.Time]]) -> shapes.Pace | None:
    """A steady gain may be too small to show from any one period to the next."""
    half = len(starts) // 2
    before, after = [*chain(*times[:half])], [*chain(*times[half:])]
    change = pace.change_between(before, after, luck=_LUCK_IN_A_TREND)
    if change is None or change.verdict == "unclear":
        return None
    return shapes.Pace(starts_on=starts[half], verdict=change.verdict, ratio=round(change.ratio, 3))
