"""What every page costs on two sites, of which one holds ten times the data of the other."""

import contextlib
import logging
import multiprocessing
import os
import statistics
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import django
import psycopg
from django.utils.module_loading import import_string

from benchmarks.measuring import show
from tests.support.processes import clean_environment
from tests.support.reads import READS, SETTINGS
from tests.support.stores import Stores

DAYS = (365, 3650)
ROUNDS = 15
MOST_RATIO = 2


class Site(ProcessPoolExecutor):
    """A process of its own, since Django has one set of settings in each."""

    def __init__(self, **settings: str) -> None:
        super().__init__(1, multiprocessing.get_context("spawn"), _set_up, (settings,))

    def call(self, name: str, *arguments: object, module: str = "tenfold_reading") -> Any:
        """Runs a function of a benchmark's module there."""
        return self.submit(_call, f"{module}.{name}", *arguments).result()


def _set_up(settings: dict[str, str]) -> None:
    kept = clean_environment()
    os.environ.clear()
    os.environ.update(kept, DJANGO_SETTINGS_MODULE="snowberry.settings", **settings)
    django.setup()
    logging.disable(logging.INFO)


def _call(name: str, *arguments: object) -> Any:
    return import_string(f"benchmarks.{name}")(*arguments)


@contextlib.contextmanager
def empty_site(database: str, **settings: str) -> Iterator[Site]:
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        settings |= {"SNOWBERRY_DATA_DIR": folder, "SNOWBERRY_THROTTLE": "off"}
        if database == "postgresql":
            settings |= stack.enter_context(contextlib.closing(Stores())).environment()
            with psycopg.connect(settings["DATABASE_URL"], autocommit=True) as connection:
                # So that one process does all of a query's work, and its CPU time is the whole.
                connection.execute("ALTER DATABASE postgres SET max_parallel_workers = 0")
        yield stack.enter_context(Site(**settings))


def measure(database: str) -> list[str]:
    """Gives the reads that cost too much."""
    with empty_site(database, **SETTINGS) as small, empty_site(database, **SETTINGS) as large:
        small.call("fill", DAYS[0])
        large.call("fill", DAYS[1])
        costs = {}
        for read in READS:
            # In turns, so that a slow spell of the machine falls on both alike.
            turns = [[site.call("cost_ms", read) for site in (small, large)] for _ in range(ROUNDS)]
            costs[read] = before, after = list(map(statistics.median, zip(*turns, strict=True)))
            show(str(read), f"{before:.1f}, then {after:.1f} ms: {after / before:.2f} times")
    ratios = {read: after / before for read, (before, after) in costs.items()}
    worst, slowest = max(ratios, key=ratios.get), max(costs, key=lambda read: costs[read][1])
    show("Reads, and routes", f"{len(READS)}, {len({read.route for read in READS})}")
    show("The median ratio", f"{statistics.median(ratios.values()):.2f}")
    show(f"The worst: {worst}", f"{ratios[worst]:.2f} times", f"{MOST_RATIO}")
    show(f"The slowest: {slowest}", f"{costs[slowest][1]:.1f} ms")
    return [f"{read} on {database}" for read, ratio in ratios.items() if ratio > MOST_RATIO]


def main(*databases: str) -> None:
    too_dear = []
    for database in databases or ("sqlite", "postgresql"):
        print(f" {database}: median CPU time, after {DAYS[0]} days and after {DAYS[1]}")
        too_dear += measure(database)
    if too_dear:
        sys.exit(f"Over {MOST_RATIO} times the cost: {'; '.join(too_dear)}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
