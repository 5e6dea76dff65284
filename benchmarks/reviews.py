"""Where reviews of people's wins point, and what grades and reviews cost beside release 2.0's.

`python -m benchmarks.reviews CATALOGUE CHECKOUT [EVERY]` takes a file with a win's `deal` and
`line` as JSON on each line, and a built checkout of release 2.0. It uses every sixth win, unless
EVERY says otherwise.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.measuring import percentile, show
from game import Deal, Position, parse_line
from solver import Budget, Shortest, Solution, Verdict, shortest
from solver.analysis.grade import grade
from solver.analysis.review import review
from solver.analysis.stretches import LEADING, Stretch, costliest_first

REFERENCE = Budget(nodes=3_000_000)
"""For each position by itself. That is over twice what a review has for all of a game's."""
RELEASED = """
import json, sys, time
from game import Deal
from solver.analysis.review import review
for text in sys.stdin:
    deal, log, par = json.loads(text)
    start, began = Deal.parse(deal).layout(), time.process_time()
    found = review(start, log, par)
    faults = [each.seq for each in found.moments if each.line]
    print(json.dumps([time.process_time() - began, faults]), flush=True)
"""


class Reference:
    """The shortest win at any seq of a win, by the plain search, which shares nothing."""

    def __init__(self, start: Position, line: list[str]) -> None:
        self._line, self._trail = line, start.settled().trail(parse_line(" ".join(line)))
        self.found: dict[int, Shortest] = {}

    def at(self, seq: int) -> Shortest:
        if seq not in self.found:
            own = Solution(Verdict.WINNABLE, " ".join(self._line[seq:]))
            self.found[seq] = shortest(self._trail[seq], REFERENCE, own)
        return self.found[seq]

    def lost(self, stretch: Stretch) -> int:
        saved = self.at(stretch.start).length - self.at(stretch.end).length
        return stretch.end - stretch.start - saved


class Aim(NamedTuple):
    """How well some items point, by the reference's price for each of the review's stretches."""

    leads_with_the_worst: bool
    lost_in_the_first_few: int
    lost: int
    moves_in_the_first_few: int


def aim_of(items: list[int], stretches: list[Stretch], reference: Reference) -> Aim:
    losses = {each: reference.lost(each) for each in stretches}
    held = [next(each for each in stretches if each.holds(seq)) for seq in items[:LEADING]]
    return Aim(
        bool(held) and losses[held[0]] == max(losses.values()),
        sum(losses[each] for each in set(held)),
        sum(losses.values()),
        sum(each.end - each.start for each in set(held)),
    )


def timed(work: Callable, *given: object) -> tuple[float, object]:
    began = time.process_time()
    found = work(*given)
    return time.process_time() - began, found


def main(catalogue: str, checkout: str, every: str = "6") -> None:
    wins = list(map(json.loads, Path(catalogue).read_text().splitlines()))[:: int(every)]
    seconds = {"grade": [], "review": [], "released": []}
    aims = {name: [] for name in seconds}
    proofs, ends, moves = [], [], 0
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", RELEASED], cwd=checkout, **pipes) as released:
        for win in wins:
            start, line = Deal.parse(win["deal"]).layout(), win["line"].split()
            reference = Reference(start, line)
            par, log = reference.at(0), [(move, 0) for move in line]
            given = (start, log, par.notation, {}, par.at_least)
            print(json.dumps([win["deal"], log, par.notation]), file=released.stdin, flush=True)
            took, old_items = json.loads(released.stdout.readline())
            seconds["released"].append(took)
            took, graded = timed(grade, *given)
            seconds["grade"].append(took)
            took, reviewed = timed(review, *given)
            seconds["review"].append(took)
            if len(line) <= par.length:
                continue
            stretches = reviewed.grade.stretches
            items = [each.seq for each in reviewed.moments if each.fault]
            aims["review"].append(aim_of(items, stretches, reference))
            aims["released"].append(aim_of(old_items, stretches, reference))
            worst = [each.end for each in costliest_first(graded.stretches)]
            aims["grade"].append(aim_of(worst, graded.stretches, reference))
            proofs += [(each.is_proved, each.lost == reference.lost(each)) for each in stretches]
            ends += [each.is_proved for each in reference.found.values()]
            moves += len(line)
        released.stdin.close()
    report_aims(aims, moves)
    proved = [is_right for is_proved, is_right in proofs if is_proved]
    show("Stretches that are proved", f"{len(proved)} of {len(proofs)}")
    show("Of those, priced otherwise by the reference", proved.count(False))
    show("Ends that the reference proved", f"{sum(ends)} of {len(ends)}")
    report_times(seconds)


def report_aims(aims: dict[str, list[Aim]], moves: int) -> None:
    names = {"review": "A review", "grade": "A grade's stretches", "released": "Release 2.0"}
    for key, name in names.items():
        found, is_target = aims[key], key == "review"
        leads, few, lost, long = map(sum, zip(*found, strict=True))
        halves = sum(2 * each.lost_in_the_first_few >= each.lost for each in found)
        said = f"{leads} of {len(found)}, {leads / len(found):.0%}"
        show(f"{name}: leads in the costliest stretch", said, "90%" * is_target)
        said = f"{few / lost:.0%}, in {long / moves:.0%} of the moves; half or more in {halves}"
        show(f"{name}: lost in the first three", said, "half" * is_target)


def report_times(seconds: dict[str, list[float]]) -> None:
    targets = {"released": "", "grade": "0.20", "review": "1.00"}
    for name, target in targets.items():
        times, old = seconds[name], seconds["released"]
        median, slow = statistics.median(times), percentile(times, 0.95)
        show(f"CPU, {name}", f"median {median:.3f} s, p95 {slow:.3f} s")
        if target:
            ratios = f"{median / statistics.median(old):.2f}, {sum(times) / sum(old):.2f}"
            show("  against 2.0's review, by median and in all", ratios, target)


if __name__ == "__main__":
    main(*sys.argv[1:])
