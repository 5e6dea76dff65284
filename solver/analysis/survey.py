"""How long a win is from every position that a game passed through: the best found, and a bound.

The searches share their work. A win passes to the positions before it along the player's moves, and
guides the beams from its neighbours. A bound passes to the positions after it, and all proofs use
one set of tables.
"""

import time
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game import Position
from game.log import Turn, is_move, kept_turns
from solver.search import Budget, Guide, Solution, Stop, Verdict, solve, win_by_beam
from solver.shortest import SharedProofs

_UNKNOWN = Solution(Verdict.UNKNOWN)
_DECIDING = Budget(nodes=300_000)
_CUTTING_SHORT = Budget(nodes=1_000)
_NODES_TO_START = 300
"""What starting a search costs, however soon it ends."""

_LONG_WIN = 35
"""Moves. A beam is narrower for a shorter win, which is easier to find."""
_LONGEST_SOUGHT = 150
_NARROWEST = 8
_UNGUIDED_EVERY = 4
_UNGUIDED_WIDTHS = 6

_PROOF_MB = 32
_FIRST_WIDTH = 400
_FIRST_PROOF_NODES = 20_000
_GROWTH = 3
"""Each try at a position's proof has this many times the nodes of the last."""


class Effort(NamedTuple):
    width: int
    """Of a guided beam."""
    nodes: int
    """For all of the beams and proofs."""
    seconds: float
    """Of CPU time, for all that the survey does. Only a very long or hard game comes to it."""


class Survey:
    """Adds to what is `known`. Positions that there was no time for are `unknown`."""

    def __init__(
        self,
        start: Position,
        turns: Sequence[Turn],
        known: dict[Position, Solution],
        effort: Effort,
        stop: Stop = None,
    ) -> None:
        self._start, self._width, self._stop = start, effort.width, stop
        self._deadline = time.thread_time() + effort.seconds
        self._nodes_left = effort.nodes
        self._moves = [turn for turn in turns if is_move(turn.action)]
        self._kept = kept_turns(turns)
        self._found = dict(known)
        self._at_least: dict[Position, int] = {}
        self._beams: set[tuple[Position, int, Guide | None]] = set()
        self._tries: Counter[Position] = Counter()
        self._follow_player()
        self._decide()
        self._shorten()

    def __getitem__(self, position: Position) -> Solution:
        return self._found.get(position, _UNKNOWN)

    def loss(self, turn: Turn) -> int:
        """Returns how many moves longer this one made the shortest game known.

        That is exact if the wins before and after it are both proved.
        """
        return self[turn.after].length + 1 - self[turn.before].length

    def proved_loss(self, turn: Turn) -> int:
        """Returns how many moves longer this one is proved to have made the shortest game."""
        return max(self._at_least.get(turn.after, 0) + 1 - self[turn.before].length, 0)

    def is_proved(self, position: Position) -> bool:
        return self._at_least.get(position, 0) == self[position].length

    def tries_at(self, position: Position) -> int:
        return self._tries[position]

    @property
    def is_spent(self) -> bool:
        return self._nodes_left <= 0 or not self._has_time()

    def note_bound(self, position: Position, moves: int) -> None:
        """Takes it as proved that no win from there is shorter than `moves`."""
        at_least = self._at_least
        at_least[position] = max(moves, at_least.get(position, 0))
        for turn in self._kept:
            if at_least.get(turn.before, 0) - 1 > at_least.get(turn.after, 0):
                at_least[turn.after] = at_least[turn.before] - 1

    def try_to_prove(self, position: Position) -> None:
        """Shortens the win from there or proves it shortest, with more nodes at each try."""
        scale, known = _GROWTH ** self._tries[position], self[position].length
        self._tries[position] += 1
        # A beam finds a win for far less than the exact search does.
        self._try_beam(position, _FIRST_WIDTH * scale)
        until = max(self._nodes_left - _FIRST_PROOF_NODES * scale, 0)
        while self._nodes_left > until and not self.is_proved(position):
            length = self[position].length
            found = self._proofs.win_within(position, length - 1, self._nodes_left - until)
            self._take(position, found)
            if found.verdict == Verdict.LOST:
                self.note_bound(position, length)
            elif found.verdict == Verdict.UNKNOWN:
                break
        if self[position].length < known:
            self._spread()

    @cached_property
    def _proofs(self) -> SharedProofs:
        return SharedProofs(self._start, _PROOF_MB, self._stop)

    def _has_time(self) -> bool:
        return time.thread_time() < self._deadline and not (self._stop and self._stop())

    def _decide(self) -> None:
        """Decides each position before any shortening, so that a long game has every verdict."""
        if self._start not in self._found:
            self._found[self._start] = solve(self._start, _DECIDING, stop=self._stop)
        for turn in self._moves:
            if turn.after in self._found:
                continue
            if self[turn.before].verdict == Verdict.LOST:
                self._found[turn.after] = self[turn.before]
            elif self._has_time():
                self._found[turn.after] = solve(turn.after, _DECIDING, stop=self._stop)

    def _shorten(self) -> None:
        # An unguided beam now and then finds the better ways that lie far from any known.
        for turn in reversed(self._kept):
            self._follow(turn)
            if turn.depth % _UNGUIDED_EVERY == 1:
                self._try_beam(turn.before, _UNGUIDED_WIDTHS * self._width)
        self._carry_forwards(self._moves)
        self._spread()

    def _spread(self) -> None:
        """Has each win guide a beam from the position before it, and then from the one after."""
        for turn in reversed(self._kept):
            self._follow(turn)
            if turn.depth - 1 + self[turn.before].length > self[self._start].length:
                self._try_beam(turn.before, self._width, along=turn.after)
        self._carry_forwards(self._kept)
        self._follow_player()

    def _carry_forwards(self, turns: Sequence[Turn]) -> None:
        for turn in turns:
            first, _, rest = self[turn.before].notation.partition(" ")
            if first == turn.action:
                self._offer(turn.after, Solution(Verdict.WINNABLE, rest))
            elif self.loss(turn) > 0:
                self._try_beam(turn.after, self._width, along=turn.before)

    def _try_beam(self, position: Position, width: int, along: Position | None = None) -> None:
        """Looks for a shorter win, guided by the win from `along`. No search is made twice."""
        length = self[position].length
        guide = Guide(along, self[along].notation) if along else None
        if length > 1 and (position, width, guide) not in self._beams and not self.is_spent:
            self._beams.add((position, width, guide))
            width = width * min(length, _LONG_WIN) ** 2 // _LONG_WIN**2
            width = max(min(width, self._nodes_left // length), _NARROWEST)
            most_moves = min(length - 1, _LONGEST_SOUGHT)
            self._take(position, win_by_beam(position, width, most_moves, guide))

    def _take(self, position: Position, found: Solution) -> None:
        self._nodes_left -= found.nodes + _NODES_TO_START
        self._offer(position, found)

    def _offer(self, position: Position, win: Solution) -> None:
        best = self[position]
        has_none = best.verdict != Verdict.WINNABLE
        if win.verdict == Verdict.WINNABLE and (has_none or win.length < best.length):
            self._found[position] = win

    def _follow(self, turn: Turn) -> None:
        """The player's own continuation is a line too, and sometimes the best one known."""
        after = self[turn.after]
        if after.length > _LONGEST_SOUGHT and turn.before not in self._found:
            # Or each position of a very long game would hold all the rest of it.
            self._offer(turn.before, solve(turn.before, _CUTTING_SHORT))
        self._offer(turn.before, Solution(after.verdict, f"{turn.action} {after.notation}".strip()))

    def _follow_player(self) -> None:
        # An undone move may have led to a shorter win, which the line that stands passes on.
        for turn in [*reversed(self._moves), *reversed(self._kept)]:
            self._follow(turn)
