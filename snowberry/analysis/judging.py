"""The searches behind an analysis, within a budget."""

from dataclasses import replace
from typing import NamedTuple

from pydantic import BaseModel

from game import Position
from snowberry.analysis.shapes import Option
from solver import Budget, Solution, Verdict
from solver.analysis.choices import arrangement, choices
from solver.analysis.reach import MOST_POSITIONS, DeadEnd, reach
from solver.lines import short_win


class Effort(NamedTuple):
    deciding: Budget
    """For the position, and as much again for all its moves together."""
    positions: int
    """To look through for the reason of a loss."""


IN_THE_REQUEST = Effort(Budget(nodes=60_000), 20_000)
IN_A_WORKER = Effort(Budget(seconds=4), MOST_POSITIONS)
_SHORTENING = Budget(nodes=40_000)
_SHORTENING_ALL_MOVES = Budget(nodes=120_000)
_BEST_FIRST = [Verdict.WINNABLE, Verdict.UNKNOWN, Verdict.LOST]


class Findings(BaseModel):
    verdict: Verdict
    line: list[str] = []
    dead_end: DeadEnd | None = None
    moves: list[Option] | None = None

    @property
    def is_complete(self) -> bool:
        if self.verdict == Verdict.LOST:
            return self.dead_end is not None
        verdicts = [self.verdict, *(each.verdict for each in self.moves or [])]
        return Verdict.UNKNOWN not in verdicts


def judge(position: Position, every_move: bool, effort: Effort) -> Findings:
    solution = short_win(position, effort.deciding, _SHORTENING)
    found = Findings(verdict=solution.verdict, line=solution.notation.split())
    if every_move:
        found.moves = _options(position, solution, effort.deciding)
    if found.moves:  # The searches after each move may have done better.
        best = found.moves[0]
        found.verdict = best.verdict
        found.line = [best.move, *best.line] if best.verdict == Verdict.WINNABLE else []
    if found.verdict == Verdict.LOST:
        found.dead_end = DeadEnd.of(position, reach(position, effort.positions))
    return found


def _options(position: Position, known: Solution, deciding: Budget) -> list[Option]:
    after = choices(position)
    budgets = [_share(each, len(after)) for each in (deciding, _SHORTENING_ALL_MOVES)]
    found = {
        move: known if known.verdict == Verdict.LOST else short_win(each, *budgets)
        for move, each in after.items()
    }
    if known.verdict == Verdict.WINNABLE:
        first, rest = known.line[0], Solution(known.verdict, known.notation.partition(" ")[2])
        alike = arrangement(position.play(first))
        for move in [move for move, each in after.items() if arrangement(each) == alike]:
            if _rank(rest) <= _rank(found[move]):
                del found[move]
                found = {first: rest} | found  # First among equals, so that the win shown stays.
    return [
        Option(move=str(move), verdict=each.verdict, line=each.notation.split())
        for move, each in sorted(found.items(), key=lambda item: _rank(item[1]))
    ]


def _rank(solution: Solution) -> tuple[int, int]:
    return _BEST_FIRST.index(solution.verdict), solution.length


def _share(budget: Budget, among: int) -> Budget:
    among = max(among, 1)
    return replace(budget, nodes=budget.nodes // among, seconds=budget.seconds / among)
