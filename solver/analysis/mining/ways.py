"""The ways on from a game's positions, each searched once."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from game import Line, Move, Position
from solver.analysis.choices import Arrangement, arrangement, choices
from solver.analysis.puzzles import Kind, Puzzle, shortest_within
from solver.search import Budget, Stop, Verdict, solve

DECIDING = Budget(nodes=3_000)
FEWEST_CHOICES = 5


class Unproved(Exception):
    """A search ran out of its budget, so the position in hand makes no puzzle."""


class Stopped(Exception):
    """The caller wants its worker back."""


class Ways:
    def __init__(self, stop: Stop = None) -> None:
        self._stop = stop
        self._choices: dict[Position, dict[Move, Position]] = {}
        self._verdicts: dict[Arrangement, Verdict] = {}
        self._is_near: dict[tuple[Arrangement, int], bool] = {}

    def give_way(self) -> None:
        if self._stop and self._stop():
            raise Stopped

    def choices(self, position: Position) -> dict[Move, Position]:
        self.give_way()
        if position not in self._choices:
            self._choices[position] = choices(position)
        return self._choices[position]

    def is_winnable(self, position: Position) -> bool:
        if (key := arrangement(position)) not in self._verdicts:
            self.give_way()
            self._verdicts[key] = solve(position, DECIDING).verdict
        if self._verdicts[key] == Verdict.UNKNOWN:
            raise Unproved
        return self._verdicts[key] == Verdict.WINNABLE

    def keeps(self, puzzle: Puzzle, position: Position, moves: int) -> bool:
        """Says whether the goal is still in reach, once `moves` moves have led to `position`."""
        if puzzle.kind == Kind.ESCAPE:
            return self.is_winnable(position)
        left = puzzle.goal - moves
        if (key := (arrangement(position), left)) not in self._is_near:
            self._is_near[key] = shortest_within(position, left) is not None
        return self._is_near[key]

    def is_narrow(self, puzzle: Puzzle, share: float) -> bool:
        """Says whether the first move is a real choice, of which at most that share is right."""
        options = self.choices(puzzle.position).values()
        right = (after for after in options if self.keeps(puzzle, after, 1))
        too_many = islice(right, int(share * len(options)), None)
        return len(options) >= FEWEST_CHOICES and not any(too_many)

    def within(self, puzzle: Puzzle) -> Iterator[tuple[Line, Position]]:
        """Every position that a try can come to before it is over, or as it ends. Nearest first."""
        seen = {arrangement(puzzle.position)}
        queue: deque[tuple[Line, Position]] = deque([((), puzzle.position)])
        while queue:
            line, position = queue.popleft()
            for move, after in self.choices(position).items():
                if (key := arrangement(after)) not in seen:
                    seen.add(key)
                    yield (*line, move), after
                    if self.keeps(puzzle, after, len(line) + 1) and not puzzle.is_at_goal(after):
                        queue.append(((*line, move), after))
