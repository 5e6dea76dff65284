"""Whether a win is nearer to a line than chance explains.

Chance is measured, not assumed: it is how near the same win comes to the nearest wins that copy
nothing. Those are nearer in a large field, and on a deal with few ways to win, so the bar rises by
itself. `benchmarks/copies.py` shows what the numbers here catch, and whom they spare.
"""

import statistics
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from snowberry.moderation.copies.index import Index, Mark, greatest
from snowberry.moderation.copies.steps import Steps

StepsAt = Callable[[Sequence[int]], Mapping[int, Steps]]


class _Measure(NamedTuple):
    """A distance between two lines. Each step that only one of them has adds 1."""

    moved: tuple[float, ...]
    """A step in common adds this, by how many places apart the two lines have it."""
    least: float
    """Even equal lines are this far apart, so that no likeness counts on a deal with one way."""
    printed_bar: float
    """A copy of a printed line is at less than this share of chance's distance from it."""
    played_bar: float
    """The bar is stricter for lines that come from people's games, since there are many more."""


# Two people who make the same steps make them in far different orders. So the less that a measure
# asks of the order, the nearer a copy must be.
_MEASURES = (
    _Measure(moved=(0, 1, 2, 3, 4, 4), least=1, printed_bar=0.31, played_bar=0.25),
    _Measure(moved=(0, 0, 0.5, 1, 1.5, 2), least=1, printed_bar=0.38, played_bar=0.29),
    _Measure(moved=(0, 0, 0, 0, 0, 0), least=0.5, printed_bar=0.17, played_bar=0.09),
)
SUSPECT_WITHIN = 1.2
"""A win that misses the bar by less than this goes to a moderator."""

_NEAREST = 6
_FETCHED = 13
_SOURCES = 6
_FURTHEST_MOVED = 5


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


def likeness(win: Steps, line: Steps, independent: Iterable[Steps]) -> Likeness:
    """Judges one line, by the stricter bar."""
    return _likeness(win, line, [_distances(win, each) for each in independent], is_printed=False)


def nearest_source(
    win: Steps, index: Index, steps_at: StepsAt, own_place: int | None = None
) -> tuple[Likeness, int] | None:
    """Returns the likeness and the place of the line that the win is most like, of those before it.

    `own_place` is for a win that is in the index already.
    """
    timeless, nearness = index.marked(Mark.TIMELESS), index.nearness(win)
    played = _before(own_place, index.marked(Mark.SOURCE) & ~timeless)
    others = _before(own_place, index.marked(Mark.INDEPENDENT))
    printed, sources, independent = (
        list(islice(greatest(nearness, among), count))
        for among, count in [(timeless, _SOURCES), (played, _SOURCES), (others, _FETCHED)]
    )
    steps = steps_at([*printed, *sources, *independent])
    chance = {place: _distances(win, steps[place]) for place in independent if place in steps}

    def likeness_to(source: int) -> Likeness:
        rest = [each for place, each in chance.items() if place != source]
        return _likeness(win, steps[source], rest, is_printed=source in printed)

    found = ((likeness_to(place), place) for place in printed + sources if place in steps)
    return min(found, default=None)


def nearest_independent(
    win: Steps, index: Index, steps_at: StepsAt, own_place: int | None = None
) -> Iterator[Steps]:
    """Yields the wins that show how near chance comes to this one."""
    others = _before(own_place, index.marked(Mark.INDEPENDENT))
    yield from steps_at(list(islice(greatest(index.nearness(win), others), _FETCHED))).values()


def _before(place: int | None, row: int) -> int:
    return row if place is None else row & (1 << place) - 1


def _likeness(
    win: Steps, line: Steps, chance: Sequence[Sequence[float]], *, is_printed: bool
) -> Likeness:
    """`chance` has the win's distances from each of the independent wins."""
    in_bars = []
    for index, (measure, own) in enumerate(zip(_MEASURES, _distances(win, line), strict=True)):
        nearest = sorted(each[index] for each in chance)[:_NEAREST] or [measure.least]
        bar = measure.printed_bar if is_printed else measure.played_bar
        in_bars.append(own / statistics.fmean(nearest) / bar)
    return Likeness(min(in_bars), 100 * len(set(win) & set(line)) // max(len(win), 1))


def _distances(win: Steps, line: Steps) -> list[float]:
    """Returns one for each measure."""
    ranks = {step: rank for rank, step in enumerate(step for step in line if step in win)}
    shared = (step for step in win if step in ranks)
    moved = [min(abs(ranks[step] - rank), _FURTHEST_MOVED) for rank, step in enumerate(shared)]
    unshared = len(win) + len(line) - 2 * len(ranks)
    return [each.least + unshared + sum(each.moved[n] for n in moved) for each in _MEASURES]
