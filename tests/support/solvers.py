"""Simulated solvers of known strength, whose puzzles are picked, graded and rated for real."""

import math
import random
import statistics
from typing import NamedTuple

from django.utils import timezone

from snowberry.play import ending, moves, shapes
from snowberry.players.models import Player
from snowberry.puzzles import starting, supply
from snowberry.puzzles.models import Puzzle
from snowberry.rankings.models import RatingKind
from snowberry.rankings.ratings import skill_of
from snowberry.rankings.skill import FORM
from tests.support.puzzles import ESCAPE, solution

MISJUDGED_BY = 200
"""The standard deviation of a first rating about the truth."""


class Findings(NamedTuple):
    solved_share: float
    """After each player's first ten."""
    players_error_at_first: float
    """Each error is a root mean square, in points."""
    players_error: float
    players_correlation: float
    puzzles_error_at_first: float
    """Of those that were played."""
    puzzles_error: float


def stock(ratings, puzzle=ESCAPE):
    """Copies of one puzzle with those ratings."""
    first = supply.store(puzzle)
    fields = Puzzle.objects.filter(pk=first.pk).values().get() | {"id": None}
    first.delete()
    copies = (Puzzle(**fields | {"rating": rating}) for rating in ratings)
    return Puzzle.objects.bulk_create(copies, 5000)


def simulate(players, rounds, puzzles):
    chance = random.Random(players)
    random.seed(players)  # Picking breaks its ties with this.
    first = {row.pk: row.rating for row in stock(chance.gauss(1300, 300) for _ in range(puzzles))}
    hardness = {key: chance.gauss(rating, MISJUDGED_BY) for key, rating in first.items()}
    solvers = [
        Player.objects.create(username=f"solver {n}", simulated=True) for n in range(players)
    ]
    strengths = [chance.gauss(1500, 250) for _ in solvers]

    def solves(player, strength):
        attempt, _ = starting.start_rated(player, None, None, timezone.now())
        is_solved = chance.gauss(strength, FORM) > chance.gauss(hardness[attempt.puzzle_id], FORM)
        _finish(player, attempt, is_solved)
        return is_solved

    results = [list(map(solves, solvers, strengths)) for _ in range(rounds)]
    rated = [skill_of(player, RatingKind.PUZZLE).mu for player in solvers]
    played = dict(Puzzle.objects.filter(attempts__isnull=False).values_list("pk", "rating"))
    return Findings(
        statistics.fmean(map(statistics.fmean, results[10:])),
        _error((1500, strength) for strength in strengths),
        _error(zip(rated, strengths, strict=True)),
        statistics.correlation(rated, strengths),
        _error((first[key], hardness[key]) for key in played),
        _error((rating, hardness[key]) for key, rating in played.items()),
    )


def _finish(player, attempt, is_solved):
    if is_solved:
        batch = shapes.Batch(seq=0, actions=[{"do": do, "at": 1000} for do in solution(ESCAPE)])
        moves.submit(player, attempt.pk, batch, timezone.now())
    else:
        ending.resign(player, attempt.pk, timezone.now())


def _error(pairs):
    return math.sqrt(statistics.fmean((found - true) ** 2 for found, true in pairs))
