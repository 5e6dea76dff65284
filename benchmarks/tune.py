"""Searches for the solver's weights with CMA-ES, and prints them for `solver/weights.py`.

    python -m benchmarks.tune quick|thrifty [GENERATIONS]

Each generation gets fresh deals from `ms-2000001` on, which no reported figure uses.
"""

import itertools
import statistics
import sys
from collections.abc import Callable

import cma

from game import Deal, Position
from solver.core.search import Judge
from solver.search import Budget, follow, open_search, plan_for
from solver.weights import QUICK, THRIFTY, Weights

LONGEST_MEAN_LINE = 48.5
BEAM_WIDTH = 100
STEP = Weights(4, 4, 0.7, 2, 4, 4, 0.7, 1.5, 0.3, 0.3, 1.5, 0.1, 1.5, 4, 0.5, 4, 0.7, 6, 6, 4, 2)


def effort(weights: Weights, layouts: list[Position]) -> float:
    """Positions searched a deal, with a fine for long lines."""
    plan = plan_for(weights)
    solutions = [follow(plan, open_search(layout, Budget()), 4000) for layout in layouts]
    length = statistics.mean(solution.length for solution in solutions if solution.length)
    nodes = statistics.mean(solution.nodes for solution in solutions)
    return nodes + 25 * max(0, length - LONGEST_MEAN_LINE)


def beam_length(weights: Weights, layouts: list[Position]) -> float:
    judge = Judge(weights)
    lines = [open_search(layout, Budget()).beam(judge, BEAM_WIDTH, 55) for layout in layouts]
    return statistics.mean(len(line.split()) if line else 56 for line in lines)


def tune(
    start: Weights, cost: Callable[[Weights, list[Position]], float], deals: int, generations: int
) -> None:
    def weights_at(point: list[float]) -> Weights:
        moved = zip(start, STEP, point, strict=True)
        return Weights(*(round(float(weight + step * by), 2) for weight, step, by in moved))

    numbers = itertools.count(2_000_001)
    strategy = cma.CMAEvolutionStrategy(
        [0] * len(start), 0.8, {"seed": 1, "popsize": 24, "verbose": -9}
    )
    for _ in range(generations):
        layouts = [Deal(n, microsoft=True).layout() for n in itertools.islice(numbers, deals)]
        points = strategy.ask()
        strategy.tell(points, [cost(weights_at(point), layouts) for point in points])
        mean = weights_at(strategy.mean)
        print(f"{cost(mean, layouts):.2f}", mean, flush=True)


if __name__ == "__main__":
    goal = {"quick": (QUICK, effort, 1500), "thrifty": (THRIFTY, beam_length, 150)}[sys.argv[1]]
    tune(*goal, generations=int(sys.argv[2]) if len(sys.argv) > 2 else 120)
