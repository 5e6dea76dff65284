"""A player's statistics, at a cost that does not grow with their games."""

import bisect
import itertools
import statistics

from snowberry.games import shapes
from snowberry.platform.api.histograms import BUCKET_MS
from snowberry.platform.api.shapes import Histogram
from snowberry.platform.transactions import in_index_order
from snowberry.play.models import Totals
from snowberry.players.models import Player

TREND_LENGTH = 100


@in_index_order()
def statistics_of(player: Player, cells: int) -> shapes.Statistics:
    played = {each.cells: each for each in Totals.objects.filter(player=player) if each.played}
    totals = played.get(cells) or Totals()
    latest = player.results.filter(cells=cells).order_by("-at", "-id")[:TREND_LENGTH]
    trend = latest.values_list("game__started_at", "won", "elapsed_ms", "game__assisted")
    with_par = totals.wins_with_par
    return shapes.Statistics(
        played=totals.played,
        won=totals.won,
        win_rate=totals.won / totals.played if totals.played else None,
        current_streak=totals.streak,
        best_streak=totals.best_streak,
        best_ms=totals.best_ms,
        median_ms=_median_ms(player, totals) if totals.won else None,
        moves_over_par=round(totals.moves_over_par / with_par, 1) if with_par else None,
        unassisted_wins=totals.unassisted_wins,
        trend=[
            shapes.TrendPoint(started_at=started_at, won=won, elapsed_ms=ms, assisted=assisted)
            for started_at, won, ms, assisted in reversed(list(trend))
        ],
        times=Histogram(bucket_ms=BUCKET_MS, counts=totals.times),
        cells_played=sorted(played),
    )


def _median_ms(player: Player, totals: Totals) -> int | None:
    """The histogram says in which bucket it lies, so the faster wins are not read."""
    first, last = (totals.won - 1) // 2, totals.won // 2
    below = [0, *itertools.accumulate(totals.times)]
    bucket = bisect.bisect(below, first) - 1
    wins = player.results.filter(cells=totals.cells, won=True, elapsed_ms__gte=bucket * BUCKET_MS)
    times = wins.order_by("elapsed_ms").values_list("elapsed_ms", flat=True)
    middle = list(times[first - below[bucket] : last - below[bucket] + 1])
    return round(statistics.fmean(middle)) if middle else None
