"""Cutting a win into stretches, whose losses add up to its moves over par."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game import Position
from game.log import Turn, is_move, kept_turns
from solver.analysis.choices import circles
from solver.analysis.survey import Survey

LEADING = 3
"""How many stretches a review speaks of."""
_FEW_MOVES = 10
_PARTS = 6
"""A stretch that loses moves has at most `_FEW_MOVES`, or this part of a longer game."""
_MOST_CHOSEN = 24
_RIVALS = 2
"""So many of the costliest get the most search, since either may turn out to be the worst."""


class Stretch(NamedTuple):
    start: int
    """The seq before its first action."""
    end: int
    """The seq after its last."""
    lost: int
    is_proved: bool
    """The shortest win is proved at both its ends, so `lost` is exact."""

    def holds(self, seq: int) -> bool:
        """Says whether the action that led to `seq` is one of its own."""
        return self.start < seq <= self.end


class _Cut(NamedTuple):
    """A place where a stretch can end."""

    seq: int
    moves: int
    """Made so far, undone ones too."""
    position: Position


def find_stretches(turns: Sequence[Turn], survey: Survey) -> list[Stretch]:
    """Returns the stretches in order, having spent the survey's nodes on the costliest first.

    A search that finds a shorter win moves the loss elsewhere, so the game is cut afresh each time.
    """
    cuts = _cuts(turns)
    while True:
        totals = [cut.moves + survey[cut.position].length for cut in cuts]
        spans = _costliest_spans(cuts, totals)
        doubts = [] if survey.is_spent else list(_doubts(cuts, totals, spans, survey))
        if not doubts:
            break
        survey.try_to_prove(min(doubts, key=lambda doubt: doubt[0])[1])
    ends = sorted({0, len(cuts) - 1, *itertools.chain(*spans)})
    return [
        Stretch(
            cuts[first].seq,
            cuts[last].seq,
            totals[last] - totals[first],
            survey.is_proved(cuts[first].position) and survey.is_proved(cuts[last].position),
        )
        for first, last in itertools.pairwise(ends)
    ]


def costliest_first(stretches: Sequence[Stretch]) -> list[Stretch]:
    """Returns those that lost moves. Of equals, a proved one leads, and then a short one."""
    costly = (each for each in stretches if each.lost > 0)
    return sorted(costly, key=lambda each: (-each.lost, not each.is_proved, each.end - each.start))


def fit_to_par(stretches: Sequence[Stretch], moves_over_par: int) -> list[Stretch]:
    """Makes the losses add up by the deal's par, which may differ from the best win of the survey.

    Par is the win from the start, so the difference belongs to the earliest stretches.
    """
    owed = moves_over_par - sum(each.lost for each in stretches)
    fitted = []
    for index, each in enumerate(stretches, start=1):
        # Only a win in less than par has a loss below nothing.
        change = owed if index == len(stretches) else max(owed, -each.lost)
        is_proved = each.is_proved and not owed
        fitted.append(each._replace(lost=each.lost + change, is_proved=is_proved))
        owed -= change
    return fitted


def _cuts(turns: Sequence[Turn]) -> list[_Cut]:
    """Cuts lie on the line that stands, so none parts a circle, or moves from their undoing."""
    kept = kept_turns(turns)
    trail = [turns[0].before, *(turn.after for turn in kept)]
    made = [0, *itertools.accumulate(is_move(turn.action) for turn in turns)]
    inside = {
        seq
        for circle in circles(trail)
        for seq in range(kept[circle.start].seq, kept[circle.stop - 1].seq)
    }
    places = {0: trail[0]}
    for turn in kept:
        places |= {turn.seq - 1: turn.before, turn.seq: turn.after}
    return [_Cut(seq, made[seq], at) for seq, at in places.items() if seq not in inside]


def _costliest_spans(cuts: Sequence[_Cut], totals: Sequence[int]) -> list[tuple[int, int]]:
    """Returns pairs of cuts: the few moves that lost most, then the same among the rest, and so on.

    `totals` has, for each cut, how long the game would have been with the best play from there.
    """
    most_moves = max(_FEW_MOVES, cuts[-1].moves // _PARTS)
    lossy = [index for index in range(len(cuts) - 1) if totals[index + 1] > totals[index]]
    spans: list[tuple[int, int]] = []
    parts = [lossy] if lossy else []
    while parts and len(spans) < _MOST_CHOSEN:
        options = []
        for part in parts:
            reach = 0
            for index, first in enumerate(part):
                reach, limit = max(reach, index), cuts[first].moves + most_moves
                while reach + 1 < len(part) and cuts[part[reach + 1] + 1].moves <= limit:
                    reach += 1
                last = part[reach] + 1
                options.append((totals[first] - totals[last], last - first, first, last))
        *_, first, last = min(options)
        spans.append((first, last))
        sides = (([i for i in part if i < first], [i for i in part if i >= last]) for part in parts)
        parts = [side for pair in sides for side in pair if side]
    return spans


def _doubts(
    cuts: Sequence[_Cut], totals: Sequence[int], spans: Sequence[tuple[int, int]], survey: Survey
) -> Iterator[tuple[tuple[int, int], Position]]:
    """Returns the positions that are still to be proved, each with its place in the queue.

    They are the ends of the stretches, and of the worst move in each that leads. A position goes
    back with each try, and of equals the latest comes first, since its proof helps the others.
    """
    for rank, (first, last) in enumerate(spans):
        wait = 0 if rank < _RIVALS else 1 if rank <= LEADING else 2
        waits = {first: wait, last: wait}
        if rank < LEADING:
            worst = max(range(first, last), key=lambda index: totals[index + 1] - totals[index])
            waits = {worst: wait + 1, worst + 1: wait + 1} | waits
        for index, turns_to_wait in waits.items():
            position = cuts[index].position
            if not survey.is_proved(position):
                yield (turns_to_wait + survey.tries_at(position), -index), position
