"""How many deals get a proved shortest win, how soon, and whether the lengths are right."""

import statistics
import time

from benchmarks.measuring import percentile, show
from benchmarks.solver import search_megabytes
from game import Deal
from solver import Budget, Shortest, shortest
from tests.support.shortest import known_lengths

CPU_SECONDS = 10


def prove(deal: str, cpu_seconds: float) -> tuple[Shortest, float]:
    layout, began = Deal.parse(deal).layout(), time.process_time()
    found = shortest(layout, Budget(), stop=lambda: time.process_time() - began > cpu_seconds)
    seconds = time.process_time() - began
    assert layout.settled().after(found.line).is_won, deal
    return found, seconds


def main() -> None:
    runs = {f"ms-{number}": prove(f"ms-{number}", CPU_SECONDS) for number in range(1, 101)}
    proved = {
        deal: found
        for deal, (found, took) in runs.items()
        if found.is_proved and took <= CPU_SECONDS
    }
    times = [took for _, took in runs.values()]
    show(f"ms-1..100 proved within {CPU_SECONDS} s of CPU each", len(proved), "90")
    show("Median", f"{statistics.median(times):.2f} s", "1 s")
    show("90th percentile", f"{percentile(times, 0.9):.1f} s")
    show("Mean proved length", f"{statistics.fmean(each.length for each in proved.values()):.1f}")
    for deal, (found, _) in runs.items():
        if deal not in proved:
            show(f"Not proved: {deal}", f"{found.at_least} to {found.length} moves")

    known = known_lengths()
    again = {deal: proved.get(deal) or prove(deal, 12 * CPU_SECONDS)[0] for deal in known}
    agreed = sum(found.is_proved and found.length == known[deal] for deal, found in again.items())
    show("Lengths that another search found too", agreed, str(len(known)))

    hardest = max(runs, key=lambda deal: runs[deal][0].nodes)
    filled = search_megabytes(hardest, "--shortest", "60")
    show(f"Memory of the largest proof, {hardest}", f"{filled:.0f} MB", "256 MB")
