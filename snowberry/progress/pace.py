"""Whether a player has become faster, allowing for the deals that they were given.

A time is divided by its deal's yardstick, such as par, and is then compared only with others of
its group, such as the hard deals. So nothing is assumed about how much longer a level takes.
Times vary in proportion to their size, so the sums are of logarithms.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from statistics import NormalDist, fmean, median
from typing import Literal, NamedTuple, TypeVar

K = TypeVar("K")
V = TypeVar("V")
Verdict = Literal["faster", "slower", "unclear"]

FEWEST_WINS = 5
"""Each of two periods needs this many before they are compared."""
_LUCK = 0.04
"""A player who has not changed is called faster in this share of comparisons."""
_FARTHEST = math.log(2)
"""A game that the doorbell interrupted counts as only twice the usual time."""
_UNPLAYED = math.log(1.2)
"""A slow game that was given up is taken to have needed a fifth longer."""
_MOST_FALL_IN_WINS = 0.2
_ROUNDS = 4


class Time(NamedTuple):
    ms: int
    yardstick: float
    group: Hashable
    is_win: bool

    @property
    def score(self) -> float:
        return math.log(max(self.ms, 1) / self.yardstick)


class Change(NamedTuple):
    verdict: Verdict
    ratio: float
    """The later period's time, as a multiple of the earlier one's."""


def change_between(
    before: Sequence[Time], after: Sequence[Time], *, luck: float = _LUCK
) -> Change | None:
    """Compares two periods. Returns None if they have too few wins on deals that are alike."""
    wins = [sum(time.is_win for time in times) for times in (before, after)]
    if min(wins) < FEWEST_WINS:
        return None
    labelled = [(0, time) for time in before] + [(1, time) for time in after]
    # This is a regression of the scores on the period, within each group.
    together = spread = squares = freedom = 0.0
    for group in _by_key((time.group, (period, time)) for period, time in labelled).values():
        scores = _scores(group)
        if len({period for period, _ in scores}) == 2:
            mean_period, mean_score = map(fmean, zip(*scores, strict=True))
            together += sum((period - mean_period) * score for period, score in scores)
            spread += sum((period - mean_period) ** 2 for period, _ in scores)
            squares += sum((score - mean_score) ** 2 for _, score in scores)
            freedom += len(scores) - 1
    if freedom < FEWEST_WINS:
        return None
    beyond_luck = NormalDist().inv_cdf(1 - luck)
    is_clear = abs(together) > beyond_luck * math.sqrt(spread * squares / freedom) + 1e-9
    # Whoever gives up on the games that go badly is left with quicker wins, and is no faster.
    rise_in_wins = wins[1] / len(after) - wins[0] / len(before)
    verdict: Verdict = "unclear"
    if is_clear and together < 0 and rise_in_wins >= -_MOST_FALL_IN_WINS:
        verdict = "faster"
    elif is_clear and together > 0 and rise_in_wins <= _MOST_FALL_IN_WINS:
        verdict = "slower"
    return Change(verdict, math.exp(together / spread))


def usual_times(periods: Sequence[Sequence[Time]]) -> list[int | None]:
    """Returns each period's median win in ms, as if all had been dealt the same mix of deals.

    What is due to the group and what to the period are told apart by Tukey's median polish.
    """
    wins = [(n, time) for n, times in enumerate(periods) for time in times if time.is_win]
    scores = [(n, time.group, time.score) for n, time in wins]
    of_period = {n: 0.0 for n, _ in wins}
    of_group: dict[Hashable, float] = {}
    for _ in range(_ROUNDS):
        of_group = _medians((group, score - of_period[n]) for n, group, score in scores)
        of_period = _medians((n, score - of_group[group]) for n, group, score in scores)
    deals = [math.log(time.yardstick) + of_group[time.group] for _, time in wins]
    return [
        round(math.exp(fmean(deals) + of_period[n])) if n in of_period else None
        for n in range(len(periods))
    ]


def _scores(group: Sequence[tuple[int, Time]]) -> list[tuple[int, float]]:
    """Returns each game's period, and its score against the group's median win.

    A game that was given up after more than the usual time is known to have been a slow one.
    """
    won = [time.score for _, time in group if time.is_win]
    if not won:
        return []
    usual = median(won)
    scores = (
        (period, time.score - usual + (0 if time.is_win else _UNPLAYED))
        for period, time in group
        if time.is_win or time.score > usual
    )
    return [(period, min(max(score, -_FARTHEST), _FARTHEST)) for period, score in scores]


def _medians(pairs: Iterable[tuple[K, float]]) -> dict[K, float]:
    return {key: median(values) for key, values in _by_key(pairs).items()}


def _by_key(pairs: Iterable[tuple[K, V]]) -> dict[K, list[V]]:
    values = defaultdict(list)
    for key, value in pairs:
        values[key].append(value)
    return values
