"""Making puzzles: playing a generated game, and keeping a position of it that has a point.

Each game is a fresh shuffle with no number, so no secret deal or player's game can yield a puzzle.
"""

import contextlib
import random
from collections.abc import Iterator
from dataclasses import replace

from game import DECK, Line, Position
from game.deals import dealt_out
from solver.analysis.mining import escapes, finishes
from solver.analysis.mining.guessing import Guess, Style, aimless, digging, greedy, guess
from solver.analysis.mining.themes import themes_of
from solver.analysis.mining.ways import Stopped, Ways
from solver.analysis.puzzles import Kind, Puzzle, State
from solver.search import Stop

_GUESSES = 8
_MOST_LUCKY = 2


def mine(seed: int, kind: Kind, stop: Stop = None) -> Puzzle | None:
    """Returns the puzzle of one game, if it has one.

    Unless stopped, the seed decides everything.
    """
    chance, ways = random.Random(seed), Ways(stop)
    source = finishes if kind == Kind.FINISH else escapes
    candidates: Iterator[Puzzle] = source.candidates(_deals(chance), ways, chance)
    with contextlib.suppress(Stopped):
        for puzzle in candidates:
            misses = _misses(puzzle, greedy, ways, chance)
            others = (_misses(puzzle, style, ways, chance) for style in (digging, aimless))
            has_a_point = misses and all(others)
            if has_a_point and (themes := themes_of(puzzle, misses, ways)):
                ways.give_way()
                return replace(puzzle, themes=themes, difficulty=source.difficulty(puzzle))
    return None


def _deals(chance: random.Random) -> Iterator[Position]:
    """They are no numbered deals, so no puzzle can give a secret one away."""
    while True:
        yield dealt_out(chance.sample(DECK, len(DECK))).settled()


def _misses(puzzle: Puzzle, style: Style, ways: Ways, chance: random.Random) -> list[Line]:
    """Returns the lines that failed, or none if that style of play solves it too often."""
    guesses: list[Guess] = []
    for _ in range(_GUESSES):
        guesses.append(guess(puzzle, style, ways, chance))
        if sum(each.state == State.SOLVED for each in guesses) > _MOST_LUCKY:
            return []
    return [each.line for each in guesses if each.state == State.FAILED]
