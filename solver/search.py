"""Deciding a position, and finding a short way to win it."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game import Line, Position, parse_line
from solver.core.search import Heuristic, Search
from solver.weights import BEAM_WEIGHTS, BEST_FIRST_WEIGHTS


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    """Proved: every position that can be reached was looked at."""
    UNKNOWN = "unknown"
    """The budget ran out first."""


@dataclass(frozen=True, slots=True)
class Budget:
    """What a search may spend. Without `seconds`, its answer is the same on every run."""

    nodes: int = 2**62
    seconds: float = math.inf
    memory_mb: int = 256

    def __post_init__(self) -> None:
        if not (0 <= self.nodes <= 2**62 and self.seconds >= 0 and 0 <= self.memory_mb <= 2**16):
            raise ValueError(f"{self} is negative or too large.")


class Solution(NamedTuple):
    verdict: Verdict
    notation: str = ""
    """The winning moves, separated by spaces."""
    nodes: int = 0

    @property
    def line(self) -> Line:
        return parse_line(self.notation)

    @property
    def length(self) -> int:
        return self.notation.count(" ") + 1 if self.notation else 0


class Guide(NamedTuple):
    """A short win from a position nearby.

    A beam that prefers its moves, in any order, does as well as one several times as wide.
    """

    position: Position
    win: str


OnShorter = Callable[[str], object] | None
"""This is given each win on the way that a beam search finds."""
Stop = Callable[[], bool] | None
"""Asked every few milliseconds. Once true it must stay so, and ends a search as a budget does."""

Plan = Sequence[tuple[Heuristic, int]]
"""Searches to try in turn, each with the most nodes that it may use."""

FIRST_TRY_NODES = 200
"""Positions. Most deals fall within it, and the rest can lead one search astray for a long time."""


def _plan() -> Plan:
    """Starting over with other weights and a few more nodes beats pressing on."""
    plan = [(weights, FIRST_TRY_NODES) for weights in BEST_FIRST_WEIGHTS]
    sets = itertools.cycle(BEST_FIRST_WEIGHTS)
    plan += [(next(sets).perturbed(n, by=0.4), int(FIRST_TRY_NODES * 1.15**n)) for n in range(20)]
    plan += [(next(sets).perturbed(n, by=0.6), int(3000 * 1.3**n)) for n in range(15)]
    plan.append((BEST_FIRST_WEIGHTS[0], Budget().nodes))
    return [(Heuristic(weights), nodes) for weights, nodes in plan]


_PLAN = _plan()
_FOR_BEAM = Heuristic(BEAM_WEIGHTS)
_STRAYING = 60
"""What a move that leaves a guiding line costs: about as much as a card out of order."""
_UNLIMITED = Budget()


def solve(position: Position, budget: Budget = _UNLIMITED, *, stop: Stop = None) -> Solution:
    """Says whether `position`, once settled, can be won, and how."""
    return run_plan(_PLAN, open_search(position, budget, stop), budget.nodes)


def shorten(
    position: Position,
    solution: Solution,
    budget: Budget,
    *,
    stop: Stop = None,
    on_shorter: OnShorter = None,
) -> Solution:
    """The shortest win found within `budget`: `solution`, unless a beam search does better."""
    if solution.verdict != Verdict.WINNABLE:
        return solution
    search = open_search(position, budget, stop)
    for width in _widths(budget.nodes // max(solution.length, 1)):
        if solution.length <= 1 or search.is_spent:
            break
        if notation := search.beam(_FOR_BEAM, width, solution.length - 1):
            solution = solution._replace(notation=notation)
            if on_shorter:
                on_shorter(notation)
    return solution._replace(nodes=solution.nodes + search.nodes)


def win_by_beam(
    position: Position, width: int, most_moves: int, guide: Guide | None = None
) -> Solution:
    """Tries one beam for a win within `most_moves`. The verdict is `unknown` if it finds none."""
    heuristic = _FOR_BEAM
    if guide:
        near = guide.position
        heuristic = heuristic.along(near.columns, near.cells, near.home, guide.win, _STRAYING)
    search = open_search(position, _UNLIMITED)
    notation = search.beam(heuristic, width, most_moves)
    return Solution(Verdict.WINNABLE if notation else Verdict.UNKNOWN, notation or "", search.nodes)


def run_plan(plan: Plan, search: Search, most_nodes: int) -> Solution:
    for heuristic, nodes in plan:
        if search.is_spent or search.nodes >= most_nodes:
            break
        found = search.best_first(heuristic, min(nodes, most_nodes - search.nodes))
        if found is False:
            return Solution(Verdict.LOST, "", search.nodes)
        if found is not None:
            return Solution(Verdict.WINNABLE, found, search.nodes)
    return Solution(Verdict.UNKNOWN, "", search.nodes)


def open_search(position: Position, budget: Budget, stop: Stop = None) -> Search:
    most_bytes = budget.memory_mb << 20
    return Search(position.columns, position.cells, position.home, most_bytes, budget.seconds, stop)


def _widths(total: int) -> Iterator[int]:
    """Beam widths that triple, and together come to at most `total`."""
    width, spent = 16, 0
    while spent + 4 * width <= total and width < 2**24:
        yield width
        width, spent = 3 * width, spent + width
    if total > spent:
        yield min(total - spent, 2**24)
