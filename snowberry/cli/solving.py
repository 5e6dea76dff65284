"""Running `snowberry solve`: in order, on several cores, with progress on long runs."""

import contextlib
import json
import os
import signal
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from dataclasses import replace
from typing import NamedTuple

from game import Position
from game.words import describe
from snowberry.cli.targets import Batch
from solver import Budget, Shortest, Solution, Verdict, shorten, shortest, solve

LONG_RUN = 20
"""From this many boards on, each gets one line, and the run gets progress and a summary."""

_VERDICT_WORDS = {
    Verdict.LOST: "lost (proved: no line wins)",
    Verdict.UNKNOWN: "unknown (the search ran out of memory; try --memory)",
}


class Options(NamedTuple):
    as_json: bool
    shorten_seconds: float
    shortest_seconds: float | None
    memory_mb: int
    in_words: bool = True


class Report(NamedTuple):
    text: str
    verdicts: Counter[Verdict]
    moves: int
    proved: int


def solve_all(batches: Sequence[Batch], options: Options, jobs: int | None) -> None:
    total = sum(map(len, batches))
    jobs = min(total, jobs or _cores())
    is_slow = options.shorten_seconds or options.shortest_seconds
    size = 1 if is_slow else max(1, min(250, total // (4 * jobs)))
    pieces = (piece for batch in batches for piece in batch.split(size))
    options = options._replace(in_words=total < LONG_RUN)
    began, moves, proved = time.monotonic(), 0, 0
    verdicts: Counter[Verdict] = Counter()
    with _progress(total) as show:
        for report in _reports(pieces, options, jobs):
            sys.stdout.write(report.text)
            sys.stdout.flush()
            verdicts += report.verdicts
            moves += report.moves
            proved += report.proved
            show(verdicts.total())
    if total >= LONG_RUN:
        counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
        mean = moves / max(verdicts[Verdict.WINNABLE], 1)
        seconds = time.monotonic() - began
        proofs = "" if options.shortest_seconds is None else f", {proved:,} proved shortest"
        print(
            f"{total:,} boards in {seconds:.1f} s: {counts}; {mean:.1f} moves a line{proofs}.",
            file=sys.stderr,
        )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _reports(pieces: Iterable[Batch], options: Options, jobs: int) -> Iterator[Report]:
    if jobs == 1:
        yield from (_solve_batch(piece, options) for piece in pieces)
        return
    # Ctrl-C ends the workers without a traceback from each.
    quiet = (signal.SIGINT, signal.SIG_DFL)
    pool = futures.ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=quiet)
    # Only a few pieces are under way at once, since a range may hold two billion deals.
    waiting: deque[futures.Future[Report]] = deque()
    try:
        for piece in pieces:
            waiting.append(pool.submit(_solve_batch, piece, options))
            if len(waiting) > 8 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _solve_batch(batch: Batch, options: Options) -> Report:
    deciding = Budget(memory_mb=options.memory_mb)
    shortening = Budget(seconds=options.shorten_seconds, memory_mb=options.memory_mb)
    lines, moves, proved = [], 0, 0
    verdicts: Counter[Verdict] = Counter()
    for name, position in list(batch):  # Dealing between searches would slow both.
        found = solve(position, deciding)
        if options.shorten_seconds:
            found = shorten(position, found, shortening)
        solution: Solution | Shortest = found
        if options.shortest_seconds is not None:
            seconds = options.shortest_seconds if found.verdict == Verdict.WINNABLE else 0
            solution = shortest(position, replace(deciding, seconds=seconds), found)
            proved += solution.is_proved
        verdicts[solution.verdict] += 1
        moves += solution.length
        if options.as_json:
            lines.append(_as_json(name, solution))
        else:
            lines.extend(_for_a_person(name, position, solution, options.in_words))
    return Report("\n".join(lines) + "\n", verdicts, moves, proved)


def _as_json(name: str, solution: Solution | Shortest) -> str:
    # Notation needs no escaping, and encoding it move by move costs a tenth of a whole solve.
    moves = solution.notation and '"' + solution.notation.replace(" ", '", "') + '"'
    fields = f'"deal": {json.dumps(name)}, "verdict": "{solution.verdict}", "moves": [{moves}]'
    if isinstance(solution, Shortest):
        fields += f', "at_least": {solution.at_least}'
    return f"{{{fields}}}"


def _for_a_person(
    name: str, start: Position, solution: Solution | Shortest, in_words: bool
) -> Iterator[str]:
    if solution.verdict != Verdict.WINNABLE:
        yield f"{name}: {_VERDICT_WORDS[solution.verdict]}"
        return
    heading = f"{name}: winnable in {solution.length} move{'' if solution.length == 1 else 's'}"
    if isinstance(solution, Shortest):
        heading += (
            ", proved shortest"
            if solution.is_proved
            else f", best found; at least {solution.at_least} are needed"
        )
    if not in_words:
        yield f"{heading}: {solution.notation}"
        return
    yield f"{heading} (safe cards go home by themselves)"
    steps = zip(start.settled().trail(solution.line), solution.line, strict=False)
    for number, (position, move) in enumerate(steps, start=1):
        yield f"{number:4}. {move!s:5} {describe(position, move)}"


@contextlib.contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal that the results are not going to; else a line every few seconds."""
    if total >= LONG_RUN and sys.stderr.isatty() and not sys.stdout.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task("Solving", total=total)
            yield lambda done: bar.update(task, completed=done)
        return
    shown = time.monotonic()

    def show(done: int) -> None:
        nonlocal shown
        if total >= LONG_RUN and time.monotonic() - shown > 2:
            shown = time.monotonic()
            print(f"{done:,} of {total:,} solved", file=sys.stderr)

    yield show
