"""Puzzles: the miner's yield, grading, a new server's first ones, picking, and the ratings.

`python -m benchmarks.puzzles PART` does one of `mining`, `ratings`, `embedded` and `service`.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.measuring import AS_IF_THE_DAILIES_WERE_PROVED, SEEDING, SITES, show, spread, timed
from solver.analysis.choices import choices
from solver.analysis.mining import mine
from solver.analysis.puzzles import Kind, Puzzle, judge
from tests.support.processes import wait_for
from tests.support.sites import EmbeddedSite, Site
from tests.support.visitors import Visitor

GAMES = 2_000
PUZZLES = 100_000
DONE = 5_000
PICKS = 100
SOLVERS = 50
ROUNDS = 60


def gradings(puzzle: Puzzle) -> list[float]:
    """Of every choice at each step of its solution."""
    starts = (puzzle.solution[:moves] for moves in range(len(puzzle.solution)))
    return [
        timed(judge, puzzle, (*start, move))
        for start in starts
        for move in choices(puzzle.position.after(start))
    ]


def measure_mining(kind: Kind, games: int) -> None:
    began = time.process_time()
    found = [puzzle for seed in range(games) if (puzzle := mine(seed, kind))]
    each = (time.process_time() - began) / len(found)
    show(f"{kind}: from {games} games", f"{len(found)} puzzles, {each:.2f} s each")
    show(f"{kind}: by moves", sorted(Counter(len(each.solution) for each in found).items()))
    themes = Counter(theme.value for each in found for theme in each.themes)
    show(f"{kind}: by theme", themes.most_common())
    show(f"{kind}: grading a move", spread([took for each in found for took in gradings(each)]))


def measure_first_puzzles(site: Site) -> None:
    began = time.perf_counter()
    for kind in Kind:
        some = f"SELECT 1 FROM puzzles_puzzle WHERE kind = '{kind}'"
        wait_for(lambda some=some: site.sql(some), f"the first {kind}")
        seconds = time.perf_counter() - began
        show(f"The first {kind}, once a new server answers", f"{seconds:.1f} s")
    site.wait_until_idle()
    site.sql(AS_IF_THE_DAILIES_WERE_PROVED)
    show("Puzzles when mining ends", site.sql("SELECT count(*) FROM puzzles_puzzle")[0][0])


def pick(player: Visitor, asked: dict[str, str]) -> float:
    began = time.perf_counter()
    attempt = player.ok("POST", "puzzles/attempts/", asked)
    seconds = time.perf_counter() - began
    player.ok("POST", f"games/{attempt['id']}/resign/")
    return seconds


def measure_picking(site: Site) -> None:
    """The veteran has done the very puzzles that would suit them best, which is the worst case."""
    session = json.loads(site.run(f"{SEEDING}; print_keen_solver({PUZZLES}, {DONE})"))[0]
    with Visitor(site.url, cookies={"sessionid": session}) as veteran:
        for who, player in {"A newcomer": site.account(), f"After {DONE}": veteran}.items():
            for what, asked in {"any": {}, "the rarest theme": {"theme": "order"}}.items():
                times = [pick(player, asked) for _ in range(PICKS)]
                show(f"{who}, of {PUZZLES}: {what}", spread(times), "50 ms")


def measure_ratings(solvers: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = EmbeddedSite(Path(folder))  # Never started, so no worker adds puzzles of its own.
        site.manage("migrate")
        code = f"print(json.dumps(simulate({solvers}, {ROUNDS}, {5 * solvers + 200})._asdict()))"
        found = json.loads(site.run(f"import json; from tests.support.solvers import *; {code}"))
    for what, value in found.items():
        show(f"{solvers} simulated players: {what.replace('_', ' ')}", f"{value:.3g}")


def measure(part: str) -> None:
    print(f" {part}")
    if part == "mining":
        for kind in Kind:
            measure_mining(kind, GAMES)
    elif part == "ratings":
        measure_ratings(SOLVERS)
    else:
        with tempfile.TemporaryDirectory() as folder, SITES[part](Path(folder)) as site:
            measure_first_puzzles(site)
            measure_picking(site)


def main(*parts: str) -> None:
    for part in parts or ("mining", "ratings", *SITES):
        measure(part)


if __name__ == "__main__":
    main(*sys.argv[1:])
