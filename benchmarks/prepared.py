"""What `sql.prepared` saves: the CPU of the query that finds a game, composed once or each time."""

import time

from benchmarks.measuring import SITES, idle_site, show

ROUNDS = 2000


def print_costs() -> None:
    """Run inside the site."""
    from snowberry.play import queries
    from snowberry.play.models import Game

    key = Game.objects.get().pk
    for find in (queries._game, lambda key: list(queries._game.__wrapped__(key))):
        began = time.process_time()
        for _ in range(ROUNDS):
            find(key)
        print(round(1e6 * (time.process_time() - began) / ROUNDS))


def main() -> None:
    for mode in SITES:
        with idle_site(mode) as site:
            site.visitor().deal()
            once, each_time = site.run("from benchmarks.prepared import *; print_costs()").split()
            show(f"{mode}: a game and its deal", f"{once} µs, and by the ORM {each_time} µs")
