"""Which moves and positions really differ, and how many moves are as good as a given one."""

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game import Card, Move, Position
from solver.search import Budget, Solution, Verdict, solve
from solver.shortest import win_within

_DECIDING = Budget(nodes=20_000)
_PROVING = Budget(nodes=10_000, memory_mb=16)
_NODES_FOR_ALL_MOVES = 1_000_000

Arrangement = frozenset[tuple[Card, ...] | Card]


def arrangement(position: Position) -> Arrangement:
    """Equal for positions that differ only in which cell or column holds what."""
    return frozenset([*filter(None, position.columns), *filter(None, position.cells)])


def choices(position: Position) -> dict[Move, Position]:
    """Returns one move for each position that a move can change this one into."""
    seen, found = {arrangement(position)}, {}
    for move in position.legal_moves():
        after = position.play(move)
        if (key := arrangement(after)) not in seen:
            seen.add(key)
            found[move] = after
    return found


def verdicts_of_moves(position: Position, keeps_the_win: Move) -> dict[Move, Verdict]:
    """Judges every legal move. One is known to keep the win, however hard that was to prove."""
    afters = {move: position.play(move) for move in position.legal_moves()}
    known = (position, afters[keeps_the_win])
    verdicts = dict.fromkeys(map(arrangement, known), Verdict.WINNABLE)
    budget = Budget(nodes=_NODES_FOR_ALL_MOVES // len(set(map(arrangement, afters.values()))))
    for after in afters.values():
        if arrangement(after) not in verdicts:
            verdicts[arrangement(after)] = solve(after, budget).verdict
    return {move: verdicts[arrangement(after)] for move, after in afters.items()}


def circles(trail: Sequence[Position]) -> list[range]:
    """Returns the stretches of moves, as indexes in order, that led back to a position."""
    way: dict[Arrangement, int] = {}  # The positions so far, without those inside a circle.
    found: list[range] = []
    for end, position in enumerate(trail):
        start = way.setdefault(arrangement(position), end)
        if start < end:
            while next(reversed(way.values())) > start:
                way.popitem()
            while found and found[-1].start >= start:
                found.pop()
            found.append(range(start, end))
    return found


def onward(trail: Sequence[Position]) -> list[int]:
    """Returns the indexes of the moves whose earlier position never came back."""
    arrangements = list(map(arrangement, trail))
    last_seen = {each: index for index, each in enumerate(arrangements)}
    latest = itertools.accumulate((last_seen[each] for each in arrangements[:-1]), max)
    return [index for index, seen in enumerate(latest) if seen == index]


class Rarity(NamedTuple):
    choices: int
    as_good: int
    """How many of them, the move itself included, were not proved worse."""


def few_keep_the_win(position: Position, move: Move) -> Rarity | None:
    """Judges a move that keeps a win. Returns None unless most of the choices lose it."""
    others = _others(position, move)
    return _rarity(others, len(others) // 2, lambda after: solve(after, _DECIDING))


def none_is_as_short(position: Position, move: Move, moves_left: int) -> Rarity | None:
    """Judges a move that wins in `moves_left` more.

    Returns None unless every other is proved slower.
    """
    others = _others(position, move)
    return _rarity(others, 1, lambda after: win_within(after, moves_left, _PROVING))


def _others(position: Position, move: Move) -> list[Position]:
    made = arrangement(position.play(move))
    return [after for after in choices(position).values() if arrangement(after) != made]


def _rarity(
    others: Sequence[Position], most: int, judge: Callable[[Position], Solution]
) -> Rarity | None:
    as_good = 1
    for after in others:
        as_good += judge(after).verdict != Verdict.LOST
        if as_good > most:
            return None
    return Rarity(len(others) + 1, as_good) if others else None
