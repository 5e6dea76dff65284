"""Searches for the solver's weights with CMA-ES, and prints them for `solver/weights.py`.

    python -m benchmarks.tune best-first|beam

It uses deals from `ms-2000001` on, which no reported figure does.
"""

import itertools
import random
import statistics
import sys
from collections.abc import Callable, Iterator

import cma

from game import Deal, Position
from solver.core.search import Heuristic
from solver.search import FIRST_TRY_NODES, Budget, open_search, run_plan
from solver.weights import BEAM_WEIGHTS, BEST_FIRST_WEIGHTS, Weights

BEST_FIRST_SETS = 5
GENERATIONS = 60
LONGEST_MEAN_LINE = 48
BEAM_WIDTH = 100
STEP = Weights(4, 4, 0.7, 2, 4, 4, 0.7, 1.5, 0.3, 0.3, 1.5, 0.1, 1.5, 4, 0.5, 4, 0.7, 6, 6, 4, 2)

Cost = Callable[[Heuristic, list[Position]], float]


def effort(heuristic: Heuristic, layouts: list[Position]) -> float:
    """Positions searched a deal, with fines for a miss and for long lines."""
    tries = [
        run_plan([(heuristic, FIRST_TRY_NODES)], open_search(each, Budget()), FIRST_TRY_NODES)
        for each in layouts
    ]
    length = statistics.fmean([each.length for each in tries if each.length] or [0])
    nodes = statistics.fmean(each.nodes if each.length else 4 * FIRST_TRY_NODES for each in tries)
    return nodes + 5 * max(0, length - LONGEST_MEAN_LINE)


def beam_length(heuristic: Heuristic, layouts: list[Position]) -> float:
    lines = [open_search(layout, Budget()).beam(heuristic, BEAM_WIDTH, 55) for layout in layouts]
    return statistics.fmean(len(line.split()) if line else 56 for line in lines)


def missed_by(earlier: list[Weights]) -> Iterator[Position]:
    plan = [(Heuristic(weights), FIRST_TRY_NODES) for weights in earlier]
    for number in itertools.count(2_000_001):
        layout = Deal(number, microsoft=True).layout()
        if not run_plan(plan, open_search(layout, Budget()), Budget().nodes).length:
            yield layout


def tune(start: Weights, cost: Cost, layouts: list[Position], sample: int) -> Weights:
    def weights_at(point: list[float]) -> Weights:
        moved = zip(start, STEP, point, strict=True)
        return Weights(*(round(float(weight + step * by), 2) for weight, step, by in moved))

    chance = random.Random(1)
    options = {"seed": 1, "popsize": 24, "verbose": -9}
    strategy = cma.CMAEvolutionStrategy([0] * len(start), 1, options)
    for _ in range(GENERATIONS):
        some, points = chance.sample(layouts, sample), strategy.ask()
        strategy.tell(points, [cost(Heuristic(weights_at(point)), some) for point in points])
    best = weights_at(strategy.mean)
    print(f"{cost(Heuristic(best), layouts):.2f}", best, flush=True)
    return best


def main(goal: str) -> None:
    if goal == "beam":
        tune(BEAM_WEIGHTS, beam_length, list(itertools.islice(missed_by([]), 5000)), sample=150)
        return
    found: list[Weights] = []
    for _ in range(BEST_FIRST_SETS):
        layouts = list(itertools.islice(missed_by(found), 8000))
        found.append(tune(BEST_FIRST_WEIGHTS[0], effort, layouts, sample=1000))


if __name__ == "__main__":
    main(sys.argv[1])
