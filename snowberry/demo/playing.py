"""A simulated player at the table: mostly sensible, sometimes careless, and able to undo."""

import random

from game import Position
from game.log import UNDO, Play
from solver import Budget, Verdict, shorten, solve

_THINKING = Budget(nodes=20_000)


def simulate(
    start: Position, chance: random.Random, skill: float, *, undo: bool = True
) -> list[str]:
    """Returns the actions of one game. `skill` runs from 0 to 1, and the weak sometimes give up."""
    play, actions = Play(start), []
    plan: list[str] = []

    def do(action: str) -> None:
        play.do(action)
        actions.append(action)

    while not play.position.is_won:
        if not plan:
            solution = solve(play.position, _THINKING)
            if solution.verdict != Verdict.WINNABLE:
                if not (undo and play.line) or chance.random() > 0.55 + skill / 2:
                    break
                for _ in range(min(len(play.line), chance.randint(1, 4))):
                    do(UNDO)
                continue
            effort = Budget(nodes=int(1500 * skill))
            plan = shorten(play.position, solution, effort).notation.split()
        slip = chance.random() < (0.3 - 0.25 * skill) * (1 if len(actions) < 100 else 0.2)
        do(careless_move(play.position, chance) if slip else plan[0])
        plan = [] if slip else plan[1:]
    return actions


def careless_move(position: Position, chance: random.Random) -> str:
    moves = [str(move) for move in position.legal_moves()]
    sensible = [move for move in moves if not move[:2].isalpha() or move[1] == "h"]
    return chance.choice(sensible or moves)
