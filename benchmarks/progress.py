"""What History and Progress cost for a long history, and how often Progress says "faster"."""

import statistics
import sys

from benchmarks.measuring import show
from benchmarks.tenfold import MOST_RATIO, empty_site
from tests.support.simulated_months import Month, share_called_faster

PLAYERS = 10_000
ROUNDS = 11
HISTORIES = ((2000, 365), (20_000, 3650), (20_000, 365))
"""Each has its games, and the days over which they are spread."""
SORTS = ("newest", "fastest", "nearest_par", "most_accurate", "least_accurate")
READS = [
    *(f"me/history/?limit=20&moved=true&with_practice=true&sort={sort}" for sort in SORTS),
    *("me/history/?worth_reviewing=true", "me/history/?deal_of={game}", "me/next-step/"),
    *("me/progress/", "me/progress/?by=month", "me/progress/?by=month&kind=casual"),
]


def show_verdicts() -> None:
    print(f' The share of {PLAYERS:,} simulated players who are told "faster than last month"')
    cases = [
        ("Unchanged", Month(), Month(), "under 5%"),
        (
            "Unchanged, on easy deals",
            Month(mix=(1, 1, 3, 5)),
            Month(mix=(5, 3, 1, 1)),
            "under 5%",
        ),
        ("Unchanged, giving up slow games", Month(), Month(patience=1.35), "under 5%"),
        ("A fifth faster", Month(), Month(speed=0.8), "80%"),
        ("The same, with a deviation of 0.25", Month(luck=0.25), Month(0.8, luck=0.25), ""),
        ("The same, with a deviation of 0.4", Month(luck=0.4), Month(0.8, luck=0.4), ""),
    ]
    for name, before, after, target in cases:
        show(name, f"{share_called_faster(before, after, PLAYERS):.1%}", target)


def worst_ratio(database: str) -> float:
    print(f" {database}: median CPU time for (games, days) of {HISTORIES}")
    worst = 0.0
    with empty_site(database) as site:
        site.call("fill_histories", HISTORIES, module="progress_reading")
        for read in READS:
            turns = [site.call("costs_ms", read, module="progress_reading") for _ in range(ROUNDS)]
            least, *others = costs = list(map(statistics.median, zip(*turns, strict=True)))
            worst = max(worst, max(others) / least)
            name = read.replace("limit=20&moved=true&with_practice=true&", "")
            show(name, f"{', '.join(f'{ms:.1f}' for ms in costs)} ms: {max(others) / least:.2f}")
    show("The worst ratio", f"{worst:.2f}", f"{MOST_RATIO}")
    return worst


def main(*databases: str) -> None:
    if not databases:
        show_verdicts()
    if max(map(worst_ratio, databases or ("sqlite", "postgresql"))) > MOST_RATIO:
        sys.exit(f"A page costs over {MOST_RATIO} times as much at ten times the games.")


if __name__ == "__main__":
    main(*sys.argv[1:])
