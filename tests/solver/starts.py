"""Seeded positions to start a game from, and games to review."""

import itertools
import random

from game.log import UNDO, Play
from solver import Budget, solve
from tests.support.positions import endgame


def winnable_starts(cells, count):
    """Few whole deals can be won without cells, so these have fewer cards for fewer cells."""
    starts = (endgame(seed, 9 + cells, cells, 8) for seed in itertools.count())
    winnable = (each for each in starts if solve(each, Budget(nodes=2000)).length > 10)
    return list(itertools.islice(winnable, count))


def careless_win(start, seed, slips=0.2):
    """The actions of a win in which that share of moves are random. Losing ones are undone."""
    play, chance, actions = Play(start), random.Random(seed), []
    plan = solve(start).notation.split()
    while not play.position.is_won:
        is_slip = not plan or (len(actions) < 80 and chance.random() < slips)
        moves = play.position.legal_moves() if is_slip else plan[:1]
        is_given_up = not plan and (not moves or chance.random() < 0.6)
        actions.append(UNDO if is_given_up else str(chance.choice(moves)))
        play.do(actions[-1])
        plan = solve(play.position, Budget(nodes=20_000)).notation.split() if is_slip else plan[1:]
    return actions
