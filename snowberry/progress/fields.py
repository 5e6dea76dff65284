"""The median winning time of a day's field, against which its players' times are set."""

import bisect
import itertools
from collections import defaultdict
from collections.abc import Collection
from datetime import date

from django.core.cache import cache
from django.db.models import Sum

from snowberry.daily.scores import day_ranking
from snowberry.rankings.models import Tally
from snowberry.rankings.tallies import COARSE

FEWEST_WINS = 8
"""The median of a smaller field says more of who came than of the deal."""
KEPT_SECONDS = 600


def medians_of(days: Collection[date]) -> dict[date, float]:
    """Returns the median in ms of each day that has enough ranked wins. All readers share them."""
    keys = {f"field-median:{day}": day for day in days}
    medians: dict[str, float] = cache.get_many(keys)
    if missing := {day_ranking(keys[key], "time"): key for key in keys.keys() - medians.keys()}:
        counts: dict[str, dict[int, int]] = defaultdict(dict)
        tallies = Tally.objects.filter(board__in=missing, width=COARSE).values_list("board", "slot")
        for board, slot, count in tallies.annotate(Sum("count")).order_by("board", "slot"):
            counts[board][slot] = count
        found = {key: _median(counts[board]) for board, key in missing.items()}
        cache.set_many(found, KEPT_SECONDS)
        medians |= found
    return {keys[key]: ms for key, ms in medians.items() if ms}


def _median(counts: dict[int, int]) -> float:
    """Takes the wins of each half minute to be spread evenly. A small field's median is 0."""
    up_to = [0, *itertools.accumulate(counts.values())]
    if up_to[-1] < FEWEST_WINS:
        return 0
    index = bisect.bisect(up_to, up_to[-1] / 2) - 1
    slot = list(counts)[index]
    return COARSE * (slot + (up_to[-1] / 2 - up_to[index]) / counts[slot])
