"""How long a climb's deal takes to draw. A player waits for that only if no worker drew it."""

import sys

from benchmarks.measuring import idle_site, show, spread, timed

DRAWS = 200


def print_times(draws: int) -> None:
    """Run inside the site."""
    from snowberry.deals.drawing import winnable_at
    from solver.analysis.difficulty import Level

    for level in Level:
        show(
            f"Drawing a deal: {level}", spread([timed(winnable_at, level, 2) for _ in range(draws)])
        )


def main(draws: int = DRAWS) -> None:
    with idle_site("embedded") as site:
        print(" ", site.run(f"from benchmarks.climb import *; print_times({draws})"))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
