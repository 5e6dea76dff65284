"""Published solutions: how many win, and what the worst text costs to read.

CATALOGUE names a file of JSON lines, each with a `deal` and its solution as `written`.
"""

import contextlib
import json
import os
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.measuring import show
from game import Deal, GameError, Position, format_board, parse_board
from game.text.pasted import MOST_CHARACTERS, MOST_LINES, read_line, read_pasted
from game.text.solution import MOST_STEPS
from tests.support.solutions import LONG_RUNS, ambiguous_moves

FILLERS = [
    *("a ", "x ", "9 ", "1. ", "x a ", "(", "(x)", "1", "-", "#1 ", "game ", "1a ", "KS ", "♠"),
    *(",", "KS\n", "6C\n", ":\n", "\n", "x\n", "1\n", "KS\n3a\n", "H-K S-K C-K\n3a\n", "KS,\t\n"),
]
"""Each is repeated to the limit, to load one part of the readers."""


def cpu_ms(work: Callable[[], object]) -> float:
    """Returns the least of three runs, refused or not."""
    times = []
    for _ in range(3):
        began = time.process_time()
        with contextlib.suppress(GameError):
            work()
        times.append(1000 * (time.process_time() - began))
    return min(times)


def replay_catalogue(path: Path) -> None:
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    cases: list[tuple[Position, str]] = [
        (Deal.parse(row["deal"]).layout(), row["written"]) for row in rows
    ]
    readings = [(start, read_line(start, text)) for start, text in cases]
    won = sum(start.settled().after(read.line).is_won for start, read in readings)
    show("Published solutions that win", f"{won} of {len(cases)}", "all")
    show("Most steps of the search", max(read.steps for _, read in readings), f"{MOST_STEPS}")
    times = [cpu_ms(partial(read_line, *case)) for case in cases]
    show("CPU for one", f"median {statistics.median(times):.1f}, max {max(times):.1f} ms")


def filled(text: str, filler: str, size: int) -> str:
    lines = (text + filler * size)[:size].splitlines(keepends=True)
    return "".join(lines[:MOST_LINES])


def main() -> None:
    if path := os.environ.get("CATALOGUE"):
        replay_catalogue(Path(path))
    else:
        show("Published solutions that win", "not run: set CATALOGUE")
    start, moves = parse_board(LONG_RUNS), ambiguous_moves(900)
    searching = cpu_ms(partial(read_line, start, moves))
    show(f"Moves built to use all {read_line(start, moves).steps} steps", f"{searching:.0f} ms")
    openings = ["", format_board(Deal(1).layout()), f"{LONG_RUNS}\n{moves}\nremark "]
    worst, text = max(
        (cpu_ms(partial(read_pasted, text)), text)
        for opening in openings
        for filler in FILLERS
        for size in (16_000, MOST_CHARACTERS)
        for text in [filled(opening, filler, size)]
    )
    show(f"The worst long text, which ends in {text[-8:]!r}", f"{worst:.0f} ms")
