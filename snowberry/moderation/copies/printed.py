"""The lines that `snowberry solve` prints for a deal, in each of its modes."""

from collections.abc import Iterator
from dataclasses import replace

from game import Position
from solver import Budget, Verdict, shortest, solve
from solver.core.search import Heuristic
from solver.search import Stop, open_search
from solver.weights import BEAM_WEIGHTS

AT_FIRST = 600_000
"""Each search may look at this many positions before a deal's first check."""
AT_LENGTH = 25_000_000

_DECIDING = Budget(nodes=300_000)
_WITH_FEWER_CELLS = Budget(nodes=20_000)
_FIRST_WIDTH = 16


def printed_lines(layout: Position, nodes: int, stop: Stop = None) -> tuple[set[str], bool]:
    """Returns those that searches of up to `nodes` find, and whether more time would find no more.

    What `--shorten` and `--shortest` print depends on their time, so each line on the way counts.
    """
    fewer = (replace(layout, cells=(None,) * cells) for cells in range(len(layout.cells)))
    plain = solve(layout, _DECIDING)
    lines = {plain.notation, *(solve(each, _WITH_FEWER_CELLS).notation for each in fewer)}
    if plain.verdict != Verdict.WINNABLE:
        return lines - {""}, True
    proof = shortest(layout, Budget(nodes=nodes), plain, stop=stop, on_shorter=lines.add)
    shortened = [plain.notation, *_shortened(layout, plain.length, proof.at_least, nodes, stop)]
    lines.update(shortened, [proof.notation])
    return lines - {""}, proof.is_proved and len(shortened[-1].split()) == proof.at_least


def _shortened(
    layout: Position, length: int, at_least: int, nodes: int, stop: Stop
) -> Iterator[str]:
    """Widens the beam as `shorten` does when only time limits it."""
    search, width = open_search(layout, Budget(), stop), _FIRST_WIDTH
    while length > at_least and search.nodes + width * length <= nodes and not search.is_spent:
        if line := search.beam(Heuristic(BEAM_WEIGHTS), width, length - 1):
            length = len(line.split())
            yield line
        width *= 3
