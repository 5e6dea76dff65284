"""How the difficulty estimate spreads over 10,000 deals."""

import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from benchmarks.measuring import show
from game import Deal
from solver import Verdict, solve
from solver.analysis.difficulty import Difficulty, Level, estimate_difficulty


def difficulty(number: int) -> Difficulty | None:
    layout = Deal(number).layout()
    return estimate_difficulty(layout) if solve(layout).verdict == Verdict.WINNABLE else None


def main() -> None:
    with ProcessPoolExecutor() as pool:
        difficulties = list(filter(None, pool.map(difficulty, range(1, 10_001), chunksize=100)))
    for level in Level:
        shares = [each.win_share for each in difficulties if each.level == level]
        show(
            level,
            f"{len(shares) / len(difficulties):.1%}; {statistics.fmean(shares):.0%} of players win",
        )
    show(
        "Deals by fewest cells",
        dict(sorted(Counter(each.fewest_cells for each in difficulties).items())),
    )
