"""How the difficulty estimate spreads over 10,000 deals."""

import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from benchmarks.measuring import show
from game import Deal
from solver import Verdict, solve
from solver.analysis.difficulty import Level, Rating, rate


def rating(number: int) -> Rating | None:
    layout = Deal(number).layout()
    return rate(layout) if solve(layout).verdict == Verdict.WINNABLE else None


def main() -> None:
    with ProcessPoolExecutor() as pool:
        ratings = list(filter(None, pool.map(rating, range(1, 10_001), chunksize=100)))
    for level in Level:
        shares = [each.win_share for each in ratings if each.level == level]
        show(
            level,
            f"{len(shares) / len(ratings):.1%}; {statistics.fmean(shares):.0%} of players win",
        )
    show(
        "Deals by fewest cells",
        dict(sorted(Counter(each.fewest_cells for each in ratings).items())),
    )
