"""Whether a win is nearer to a line than chance explains.

Chance is measured, not assumed: it is how near the same win comes to the nearest wins that copy
nothing. Those are nearer in a large field, and on a deal with few ways to win, so the bar rises by
itself. `benchmarks/copies.py` shows what the numbers here catch, and whom they spare.
"""

import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from snowberry.moderation.copies.index import Index, Mark, greatest
from snowberry.moderation.copies.steps import Steps

PRINTED_BAR = 0.38
"""A copy of a printed line is at less than this share of chance's distance from it."""
PLAYED_BAR = 0.33
"""The bar is stricter for lines that come from people's games, since there are many more."""
SUSPECT_WITHIN = 1.2
"""A win that misses the bar by less than this goes to a moderator."""

_NEAREST = 6
_FETCHED = 13
_SOURCES = 6
_FURTHEST_MOVED = 5
_IN_ANY_ORDER = 2.2
"""Without their order, steps are more often alike by chance, and must be this much nearer."""


class Likeness(NamedTuple):
    distance: float
    """This is in units of the bar, so a copy's is under 1."""
    percent: int
    """The line has this share of the win's steps."""

    @property
    def is_a_copy(self) -> bool:
        return self.distance < 1

    @property
    def is_suspect(self) -> bool:
        return self.distance < SUSPECT_WITHIN


class _Difference(NamedTuple):
    steps: int
    """Only one of the two lines has these."""
    order: float


def likeness(win: Steps, line: Steps, independent: Iterable[Steps], bar: float) -> Likeness:
    return _likeness(win, line, [_difference(win, each) for each in independent], bar)


def nearest_source(
    win: Steps,
    index: Index,
    steps_at: Callable[[Sequence[int]], Mapping[int, Steps]],
    own_place: int | None = None,
) -> tuple[Likeness, int] | None:
    """Returns the likeness and the place of the line that the win is most like, of those before it.

    `own_place` is for a win that is in the index already.
    """
    timeless, nearness = index.marked(Mark.TIMELESS), index.nearness(win)
    played, others = index.marked(Mark.SOURCE) & ~timeless, index.marked(Mark.INDEPENDENT)
    if own_place is not None:
        before = (1 << own_place) - 1
        played, others = played & before, others & before
    printed, sources, independent = (
        list(islice(greatest(nearness, among), count))
        for among, count in [(timeless, _SOURCES), (played, _SOURCES), (others, _FETCHED)]
    )
    steps = steps_at([*printed, *sources, *independent])
    chance = {place: _difference(win, steps[place]) for place in independent if place in steps}

    def likeness_to(source: int) -> Likeness:
        rest = [each for place, each in chance.items() if place != source]
        return _likeness(win, steps[source], rest, PRINTED_BAR if source in printed else PLAYED_BAR)

    found = ((likeness_to(place), place) for place in printed + sources if place in steps)
    return min(found, default=None)


def _likeness(win: Steps, line: Steps, chance: Sequence[_Difference], bar: float) -> Likeness:
    own = _difference(win, line)
    in_order = (sum(own) + 1) / (_of_the_nearest(map(sum, chance)) + 1)
    in_any_order = (own.steps + 0.5) / (_of_the_nearest(each.steps for each in chance) + 0.5)
    percent = 100 * len(set(win) & set(line)) // max(len(win), 1)
    return Likeness(min(in_order, _IN_ANY_ORDER * in_any_order) / bar, percent)


def _of_the_nearest(distances: Iterable[float]) -> float:
    return statistics.fmean(sorted(distances)[:_NEAREST] or [0])


def _difference(win: Steps, line: Steps) -> _Difference:
    """Two people make the same steps in far different orders. A swap of neighbours is free."""
    ranks = {step: rank for rank, step in enumerate(step for step in line if step in win)}
    shared = (step for step in win if step in ranks)
    moved = (min(abs(ranks[step] - rank), _FURTHEST_MOVED) for rank, step in enumerate(shared))
    order = sum(places - 1 for places in moved if places) / 2
    return _Difference(len(win) + len(line) - 2 * len(ranks), order)
