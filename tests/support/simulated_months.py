"""Simulated players with two months of games each, to see what Progress says of their pace."""

import math
import random
from dataclasses import dataclass

from snowberry.progress.pace import Time, change_between

GAMES = 30
LEVELS = {"easy": 0.8, "medium": 1.0, "hard": 1.2, "expert": 1.5}
"""How long a move takes on each. The code that is being tried does not know these."""


@dataclass(frozen=True)
class Month:
    speed: float = 1
    """Its times, as a multiple of the player's usual ones."""
    luck: float = 0.3
    """The deviation of a time's logarithm, between deals of one level and par."""
    mix: tuple[int, ...] = (1, 1, 1, 1)
    """How often each level is dealt."""
    interrupted: float = 0.01
    """This share of games takes five times as long."""
    patience: float = math.inf
    """A game is given up once it has taken this multiple of the usual time."""

    def play(self, chance: random.Random, ms_a_move: float) -> list[Time]:
        times = []
        for level in chance.choices(list(LEVELS), self.mix, k=GAMES):
            par = chance.randint(30, 55)
            usual = par * ms_a_move * LEVELS[level] * self.speed
            slowness = chance.lognormvariate(0, self.luck)
            is_win = slowness < self.patience
            ms = usual * min(slowness, self.patience)
            ms *= 5 if chance.random() < self.interrupted else 1
            times.append(Time(round(ms), par, level, is_win))
        return times


def share_called_faster(before: Month, after: Month, players: int) -> float:
    chance, called = random.Random(1), 0
    for _ in range(players):
        ms_a_move = chance.uniform(2000, 9000)
        change = change_between(before.play(chance, ms_a_move), after.play(chance, ms_a_move))
        called += change is not None and change.verdict == "faster"
    return called / players
