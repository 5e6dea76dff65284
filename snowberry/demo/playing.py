"""A simulated player at the table, who plans a few moves at a time, dithers and errs."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from game import Position
from game.log import UNDO, Play
from snowberry.demo.own_wins import careless_move, plan_of_ones_own
from solver import Budget, solve

_HARDEST_THINKING = Budget(nodes=20_000)
_FIRST_LOOK = 8
_LONGEST_CARELESS = 90
"""After this many actions the player keeps to the plan, so that every game ends."""


class Step(NamedTuple):
    do: str
    thought: float = 1
    """How long it takes, as a multiple of a move that is already planned."""


def briskly(moves: Iterable[str]) -> list[Step]:
    return list(map(Step, moves))


def simulate(
    start: Position, chance: random.Random, skill: float, *, undo: bool = True
) -> list[Step]:
    """Returns the steps of one game. `skill` runs from 0 to 1, and the weak sometimes give up."""
    player = _Player(start, chance, skill)
    while not player.position.is_won:
        if plan := player.plan():
            player.follow(plan)
            player.stray(may_undo=undo)
        elif not (player.steps and player.flounder(may_undo=undo)):
            break
    return player.steps


class _Player:
    def __init__(self, start: Position, chance: random.Random, skill: float) -> None:
        self._play, self._chance, self._skill = Play(start), chance, skill
        self._planned: list[str] = []
        self._last_sure = 0
        """This many of the moves that stand are known to leave a win."""
        self.steps: list[Step] = []

    @property
    def position(self) -> Position:
        return self._play.position

    def plan(self) -> list[str]:
        """Returns a way to win, if one is seen. The skilled give a plan up only for a better."""
        fresh = plan_of_ones_own(self.position, self._chance, self._skill)
        is_fickle = self._is_careless(0.8)
        if fresh and (not self._planned or is_fickle or len(fresh) < len(self._planned)):
            return fresh
        return self._planned or solve(self.position, _HARDEST_THINKING).notation.split()

    def follow(self, plan: list[str]) -> None:
        """Thinks, for longer when the cells are full, and then makes a few moves in a row."""
        parked = sum(map(bool, self.position.cells))
        count = self._chance.randint(2, 7)
        self._do(plan[0], 2 + parked if self.steps else _FIRST_LOOK)
        for move in plan[1:count]:
            self._do(move)
        self._planned, self._last_sure = plan[count:], len(self._play.line)

    def stray(self, *, may_undo: bool) -> None:
        """May try a move or two and take them back, or make a careless one and let it stand."""
        if may_undo and self._is_careless(0.25):
            self._wander(self._chance.randint(1, 2))
            self._go_back()
        elif self._is_careless(0.8):
            self._wander(1)
            self._planned = []

    def flounder(self, *, may_undo: bool) -> bool:
        """Plays on in a lost game until that is plain, and says whether the player goes back."""
        self._wander(self._chance.randint(1, 4))
        if not may_undo or self._chance.random() > 0.3 + self._skill / 2:
            return False
        self._go_back()
        return True

    def _is_careless(self, beginners_share: float) -> bool:
        share = beginners_share * (1.1 - self._skill)
        return len(self.steps) < _LONGEST_CARELESS and self._chance.random() < share

    def _wander(self, moves: int) -> None:
        for _ in range(moves):
            if not self.position.is_won and any(self.position.legal_moves()):
                self._do(careless_move(self.position, self._chance), 2)

    def _go_back(self) -> None:
        thought = 4.0
        while len(self._play.line) > self._last_sure and not self.position.is_won:
            self._do(UNDO, thought)
            thought = 0.4

    def _do(self, action: str, thought: float = 1) -> None:
        self._play.do(action)
        self.steps.append(Step(action, thought))
