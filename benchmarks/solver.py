"""Speed beside Freecell Solver, line length and memory.

python -m benchmarks.solver [--release CHECKOUT] also times a built checkout of another release.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from benchmarks.measuring import percentile, show, timed
from game import Deal
from solver import Verdict, solve

SOLVE = [str(Path(sys.executable).with_name("snowberry")), "solve", "--json"]
PEER = ["freecell-solver-range-parallel-solve", "1", "32000", "32000", "-l", "lg"]
ROUNDS = 5
# The process reads its own peak, since the one that `wait4` gives starts from its parent's.
SOLVE_AND_WEIGH = """
import sys
from snowberry.cli import main
main(["solve", "--json", *sys.argv[1:]], standalone_mode=False)
print(open("/proc/self/status").read())
"""


def cpu_seconds(command: list[str]) -> float:
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime


def search_megabytes(*arguments: str) -> float:
    """By how much `snowberry solve` with these arguments outgrows one with next to no work."""

    def peak(*words: str) -> int:
        said = subprocess.check_output([sys.executable, "-c", SOLVE_AND_WEIGH, *words], text=True)
        return int(said.partition("VmHWM:")[2].split()[0])

    return (peak(*arguments) - peak("1")) / 1024


def solved(*arguments: str) -> Iterator[dict[str, Any]]:
    with subprocess.Popen(
        [*SOLVE, *arguments], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as child:
        yield from map(json.loads, child.stdout or ())


def mean_length(*arguments: str) -> str:
    lengths = [len(line["moves"]) for line in solved(*arguments) if line["moves"]]
    return f"{statistics.fmean(lengths):.1f} moves, {len(lengths):,} solved"


def compare_with_the_peer(release: str) -> None:
    ours = [*SOLVE, "ms-1..32000", "--jobs", "1"]
    commands = {"the peer": PEER, "this checkout": ours}
    if release:
        commands["the release"] = [f"{release}/.venv/bin/snowberry", *ours[1:]]
    # In turns, so that all see the same machine.
    rounds = [{who: cpu_seconds(each) for who, each in commands.items()} for _ in range(ROUNDS)]
    for who in commands:
        seconds = statistics.median(each[who] for each in rounds)
        share = statistics.median(each[who] / each["the peer"] for each in rounds)
        show(
            f"CPU for ms-1..32000, median of {ROUNDS}: {who}",
            f"{seconds:.2f} s, {share:.3f} of the peer's",
            "0.25" if who == "this checkout" else "",
        )


def main(release: str = "") -> None:
    if not shutil.which(PEER[0]):
        sys.exit("This needs Debian's freecell-solver-bin.")
    compare_with_the_peer(release)
    show("Lines of ms-1..32000", mean_length("ms-1..32000"), "50")
    show(
        "Lines of ms-1..100, --shorten 0.25",
        mean_length("ms-1..100", "--shorten", "0.25", "--jobs", "1"),
        "36.0, 100",
    )

    verdicts: list[Verdict] = []
    times = [
        timed(lambda n: verdicts.append(solve(Deal(n).layout()).verdict), n)
        for n in range(1, 100_001)
    ]
    counts = f"{verdicts.count(Verdict.LOST)} lost, {verdicts.count(Verdict.UNKNOWN)} unknown"
    show("Snowberry deals 1 to 100,000", counts, "0 unknown")
    show("99.99% of them within", f"{1000 * percentile(times, 0.9999):.0f} ms", "100 ms")

    filled = search_megabytes("1", "--shorten", "60")
    show("Memory of a search that runs until it is full", f"{filled:.0f} MB", "256 MB")


if __name__ == "__main__":
    typer.run(main)
