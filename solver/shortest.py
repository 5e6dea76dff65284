"""The shortest win, and the proof that none is shorter."""

from __future__ import annotations

import math
import time
from typing import NamedTuple

from game import Line, Position, parse_line
from solver.core.deepening import Deepening
from solver.search import Budget, OnShorter, Solution, Stop, Verdict, shorten, solve

_FIRST_BEAM_NODES = 2000
_MOST_BEAM_NODES = 500_000


class Shortest(NamedTuple):
    verdict: Verdict
    notation: str = ""
    """The shortest win found: its moves, separated by spaces."""
    at_least: int = 0
    """No win has fewer moves than this, whatever the verdict."""
    nodes: int = 0

    @property
    def line(self) -> Line:
        return parse_line(self.notation)

    @property
    def length(self) -> int:
        return len(self.notation.split())

    @property
    def is_proved(self) -> bool:
        """Says whether `line` wins, and no shorter line does."""
        return self.verdict == Verdict.WINNABLE and self.length == self.at_least


def shortest(
    position: Position,
    budget: Budget,
    known: Solution | Shortest | None = None,
    *,
    at_least: int = 0,
    stop: Stop = None,
    on_shorter: OnShorter = None,
) -> Shortest:
    """Returns the shortest win from `position`, once settled, or how near `budget` came to it.

    `known` is an earlier answer for this position and `at_least` an earlier bound. Both are
    trusted, and save finding them again.
    """
    proof = _Proof(position, budget, at_least, stop)
    proof.decide(known)
    while proof.best.verdict == Verdict.WINNABLE and proof.at_least < proof.best.length:
        if not proof.narrow(on_shorter):
            break
    return Shortest(proof.best.verdict, proof.best.notation, proof.at_least, proof.nodes)


def win_within(position: Position, moves: int, budget: Budget) -> Solution:
    """A win of at most `moves` moves. Here `lost` means only that there is none so short."""
    proof = _Proof(position, budget, 0, None)
    if proof.at_least <= moves:
        proof.decide(None)
    while proof.best.verdict == Verdict.WINNABLE and proof.at_least <= moves < proof.best.length:
        if not proof.narrow():
            break
    if proof.at_least > moves or proof.best.verdict == Verdict.LOST:
        return Solution(Verdict.LOST, "", proof.nodes)
    if proof.best.verdict == Verdict.WINNABLE and proof.best.length <= moves:
        return proof.best._replace(nodes=proof.nodes)
    return Solution(Verdict.UNKNOWN, "", proof.nodes)


class SharedProofs:
    """Exact searches from the positions of one game. Each starts with what the others learnt."""

    def __init__(self, start: Position, memory_mb: int, stop: Stop = None) -> None:
        self._deepening = Deepening(
            start.columns, start.cells, start.home, memory_mb << 20, math.inf, stop
        )

    def win_within(self, position: Position, moves: int, nodes: int) -> Solution:
        """Answers as `win_within` does. Moves must lead from the start to `position`, unwon."""
        deepening, before = self._deepening, self._deepening.nodes
        deepening.turn_to(position.columns, position.cells, position.home)
        deepening.at_least = moves
        found = deepening.deepen(nodes)
        verdicts = {None: Verdict.UNKNOWN, False: Verdict.LOST}
        verdict = Verdict.WINNABLE if isinstance(found, str) else verdicts[found]
        return Solution(verdict, found or "", deepening.nodes - before)


class _Proof:
    """The best win and the lower bound so far, which approach each other."""

    def __init__(self, position: Position, budget: Budget, at_least: int, stop: Stop) -> None:
        self._position, self._budget, self._stop = position, budget, stop
        self._deadline = time.monotonic() + budget.seconds
        self._beam_nodes = _FIRST_BEAM_NODES
        # Deciding may take all the memory, as it ends before the proof's tables fill.
        self._beam_mb = budget.memory_mb // 4
        most_bytes = (budget.memory_mb - self._beam_mb) << 20
        self._deepening = Deepening(
            position.columns, position.cells, position.home, most_bytes, budget.seconds, stop
        )
        self._deepening.at_least = max(self.at_least, at_least)
        self.best = Solution(Verdict.UNKNOWN)

    @property
    def at_least(self) -> int:
        return self._deepening.at_least

    @property
    def nodes(self) -> int:
        return self.best.nodes + self._deepening.nodes

    def decide(self, known: Solution | Shortest | None) -> None:
        if known is None or known.verdict == Verdict.UNKNOWN:
            self.best = solve(self._position, self._budget, stop=self._stop)
        else:
            self.best = Solution(known.verdict, known.notation)

    def narrow(self, on_shorter: OnShorter = None) -> bool:
        """Works on one end of the gap, or returns False if the budget is spent.

        Finding a win costs a beam search far less than it costs the proof, so ever wider beams get
        about a quarter of the nodes.
        """
        if self._beam_nodes <= min(self.nodes // 4 + _FIRST_BEAM_NODES, _MOST_BEAM_NODES):
            seconds = max(self._deadline - time.monotonic(), 0)
            budget = Budget(min(self._beam_nodes, self._nodes_left()), seconds, self._beam_mb)
            self.best = shorten(
                self._position, self.best, budget, stop=self._stop, on_shorter=on_shorter
            )
            self._beam_nodes *= 3
            return True
        found = self._deepening.deepen(self._nodes_left())
        if found:
            self.best = self.best._replace(notation=found)
        return found is not None

    def _nodes_left(self) -> int:
        return max(self._budget.nodes - self.nodes, 0)
