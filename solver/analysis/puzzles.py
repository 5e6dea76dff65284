"""A puzzle, and the judge of a try at one."""

import bisect
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game import Line, Position, parse_line
from solver.analysis.mistakes import Fault
from solver.core.deepening import Deepening
from solver.search import Budget, Verdict, solve

_TABLE_BYTES = 1 << 20
"""A full table only forgets, and a puzzle's proofs are small."""
_UNLIMITED = Budget()


class Kind(StrEnum):
    FINISH = "finish"
    """Win in `goal` moves, which is the proved minimum."""
    ESCAPE = "escape"
    """Send `goal` more cards home, with a win still alive."""


class Theme(StrEnum):
    """A family of the coach's faults. These are stored, so each keeps its name for good."""

    HOME = "home"
    """When to send a card home."""
    CELLS = "cells"
    """Whether to spend a cell, and getting it back."""
    PARKING = "parking"
    """Which card to park."""
    COLUMNS = "columns"
    """Emptying a column, and what to give it."""
    BUILDING = "building"
    """Where to build, and where to dig."""
    ORDER = "order"
    """Which move comes first."""


THEMES = {
    Fault.HOME_TOO_SOON: Theme.HOME,
    Fault.HOME_BY_HAND: Theme.HOME,
    Fault.LAST_CELL: Theme.CELLS,
    Fault.NO_CELL_BACK: Theme.CELLS,
    Fault.NEEDLESS_PARKING: Theme.CELLS,
    Fault.PARKED_HOLDER: Theme.PARKING,
    Fault.WRONG_CARD_PARKED: Theme.PARKING,
    Fault.SMALL_CARD: Theme.COLUMNS,
    Fault.LAST_COLUMN: Theme.COLUMNS,
    Fault.COLUMN_TAKEN: Theme.COLUMNS,
    Fault.PLACE_TAKEN: Theme.BUILDING,
    Fault.BURIED: Theme.BUILDING,
    Fault.WRONG_ORDER: Theme.ORDER,
}
THEMES_OF = {
    Kind.FINISH: tuple(Theme),
    Kind.ESCAPE: (Theme.CELLS, Theme.PARKING, Theme.BUILDING),
}
"""The themes that can be practised. A position that is tight enough to lose seldom has others."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    kind: Kind
    position: Position
    """Settled."""
    goal: int
    solution: Line = ()
    """One line that solves it. The judge accepts any other too."""
    themes: tuple[Theme, ...] = ()
    """What it is about, the main one first."""
    difficulty: float = 0.5
    """The share of fallible players that fail it."""

    def is_at_goal(self, position: Position) -> bool:
        """Says whether enough cards are home. That solves it only if a win is left."""
        is_enough = position.cards_home - self.position.cards_home >= self.goal
        return position.is_won or (self.kind == Kind.ESCAPE and is_enough)

    def win_from(self, position: Position, moves: int) -> Line | None:
        """A win that the puzzle allows, once `moves` moves have led to `position`.

        None is a proof that there is no such win.
        """
        if self.kind == Kind.FINISH:
            return shortest_within(position, self.goal - moves)
        found = solve(position)
        if found.verdict == Verdict.UNKNOWN:
            raise Undecided
        return found.line if found.verdict == Verdict.WINNABLE else None


class Undecided(RuntimeError):
    """The search ran out of memory, which it cannot do on a puzzle that was mined."""


class State(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    FAILED = "failed"


class Judgement(NamedTuple):
    state: State
    at: int | None = None
    """The move that solved or failed it, counted from 1. Later moves make no difference."""


def judge(puzzle: Puzzle, line: Line) -> Judgement:
    """The first move after which the goal is out of reach fails it. `line` must be legal."""
    trail = puzzle.position.trail(line)
    end = next((at for at, each in enumerate(trail) if puzzle.is_at_goal(each)), len(line))

    def has_failed(at: int) -> bool:
        return puzzle.win_from(trail[at], at) is None

    if end and has_failed(end):
        # What is out of reach stays so, whatever follows.
        return Judgement(State.FAILED, bisect.bisect(range(end), False, lo=1, key=has_failed))
    return Judgement(State.SOLVED, end) if puzzle.is_at_goal(trail[end]) else Judgement(State.OPEN)


def shortest_within(position: Position, moves: int) -> Line | None:
    """A shortest win, or None if it takes more than `moves`. For a few moves only: no budget."""
    if position.is_won:
        return () if moves >= 0 else None
    search = Deepening(
        position.columns, position.cells, position.home, _TABLE_BYTES, _UNLIMITED.seconds, None
    )
    while search.at_least <= moves:
        found = search.deepen(_UNLIMITED.nodes)
        if found is None:
            raise Undecided
        if found:
            return parse_line(found)
    return None
