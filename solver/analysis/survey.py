"""The shortest win found from every position that a game passed through."""

import time
from collections.abc import Sequence

from game import Position
from game.log import Turn, is_move
from solver.search import Budget, Solution, Verdict, shorten, solve
from solver.shortest import shortest

_UNKNOWN = Solution(Verdict.UNKNOWN)
_DECIDING = Budget(nodes=300_000)
_SHORTENING = Budget(nodes=8_000)
_PROVING = Budget(nodes=200_000, memory_mb=32)
_PROVING_NODES_IN_ALL = 2_000_000


class Survey:
    """Adds to what is `known`. Positions that there was no time for are `unknown`."""

    def __init__(
        self,
        start: Position,
        turns: Sequence[Turn],
        known: dict[Position, Solution],
        seconds: float,
    ) -> None:
        self._deadline = time.monotonic() + seconds
        self._moves = [turn for turn in turns if is_move(turn.action)]
        self._found = dict(known)
        self._at_least: dict[Position, int] = {}
        self._decide(start)
        self._shorten(start, set(known))
        self._follow_player()

    def __getitem__(self, position: Position) -> Solution:
        return self._found.get(position, _UNKNOWN)

    def waste(self, turn: Turn) -> int:
        """Returns how many moves longer this one made the shortest game known.

        It is only an estimate.
        """
        return self[turn.after].length + 1 - self[turn.before].length

    def at_least(self, position: Position) -> int:
        """No win from there is shorter."""
        return self._at_least.get(position, 0)

    def cost(self, turn: Turn) -> int:
        """Returns how many moves longer this one is proved to have made the shortest game."""
        return max(self.at_least(turn.after) + 1 - self[turn.before].length, 0)

    def prove_costs(self, turns: Sequence[Turn]) -> None:
        """Bounds the wins after moves that look wasteful: the worst first, and then the latest.

        That often finds a shorter win instead, which passes the suspicion to the next move.
        """
        nodes, open_turns = 0, list(turns)
        while open_turns and nodes < _PROVING_NODES_IN_ALL and self._has_time():
            turn = max(open_turns, key=lambda each: (self.waste(each), each.seq))
            if self.waste(turn) <= 0:
                break
            open_turns.remove(turn)
            found = shortest(turn.after, _PROVING, self[turn.after])
            nodes += found.nodes
            self._at_least[turn.after] = found.at_least
            if found.length < self[turn.after].length:
                self._found[turn.after] = Solution(found.verdict, found.notation)
                self._follow_player()

    def _has_time(self) -> bool:
        return time.monotonic() < self._deadline

    def _decide(self, start: Position) -> None:
        """Decides each position before any shortening, so that a long game has every verdict."""
        if start not in self._found:
            self._found[start] = solve(start, _DECIDING)
        for turn in self._moves:
            if turn.after in self._found:
                continue
            if self[turn.before].verdict == Verdict.LOST:
                self._found[turn.after] = self[turn.before]
            elif self._has_time():
                self._found[turn.after] = solve(turn.after, _DECIDING)

    def _shorten(self, start: Position, done: set[Position]) -> None:
        if start not in done:
            self._found[start] = shorten(start, self[start], _SHORTENING)
        for turn in self._moves:
            if turn.after in done:
                continue
            done.add(turn.after)
            best = self[turn.after]
            first, _, rest = self[turn.before].notation.partition(" ")
            inherited = Solution(Verdict.WINNABLE, rest)
            if first == turn.action and _is_better(inherited, best):
                best = inherited
            self._found[turn.after] = (
                shorten(turn.after, best, _SHORTENING) if self._has_time() else best
            )

    def _follow_player(self) -> None:
        """The player's own continuation is a line too, and sometimes the best one known."""
        for turn in reversed(self._moves):
            after = self[turn.after]
            own = Solution(after.verdict, f"{turn.action} {after.notation}".strip())
            if _is_better(own, self[turn.before]):
                self._found[turn.before] = own


def _is_better(one: Solution, other: Solution) -> bool:
    has_none = other.verdict != Verdict.WINNABLE
    return one.verdict == Verdict.WINNABLE and (has_none or one.length < other.length)
