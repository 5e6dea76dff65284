"""What `snowberry solve` can be pointed at."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from game import BadBoard, BadDeal, Deal, Position
from game.text.board import MOST_BYTES, read_board, with_cells
from game.text.layout import Assumption, Layout, UnclearLayout

_RANGE = re.compile(r"((?:ms-)?[0-9,]+)\.\.(ms-)?([0-9,]+)", re.IGNORECASE)
_LOOKS_LIKE_A_DEAL = re.compile(r"(ms-)?-?[0-9,]*", re.IGNORECASE)
_ASSUMPTION_WORDS = {
    Assumption.ROWS: "read each line as a row across the table. If it is a column, give --columns.",
    Assumption.COLUMNS: "read each line as a column. If it is a row across the table, give --rows.",
    Assumption.DEALING_ORDER: (
        "read the cards in the order of dealing. If they go column by column, give --columns."
    ),
    Assumption.GAPS_LAST: "took every gap to be at the end of its row. If not, write -- for each.",
    Assumption.MADE_UP: (
        "read each line as a column, though no deal leads to such columns. "
        "If it is a row across the table, give --rows."
    ),
    Assumption.FEWER_CELLS: "took the cells shown to be all that there are. If not, give --cells.",
}


@dataclass(frozen=True)
class Deals:
    numbers: range
    microsoft: bool
    cells: int | None

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[tuple[str, Position]]:
        for number in self.numbers:
            deal = Deal(number, self.microsoft)
            yield str(deal), with_cells(deal.layout(), self.cells)

    def split(self, size: int) -> Iterator["Deals"]:
        for first in range(0, len(self), size):
            yield replace(self, numbers=self.numbers[first : first + size])


@dataclass(frozen=True)
class Board:
    name: str
    position: Position
    notes: tuple[str, ...]
    """How the text was read, where that was a choice."""

    def __len__(self) -> int:
        return 1

    def __iter__(self) -> Iterator[tuple[str, Position]]:
        yield self.name, self.position

    def split(self, size: int) -> Iterator["Board"]:
        yield self


Batch = Deals | Board


def read_target(target: str, cells: int | None, layout: Layout | None) -> Batch:
    if match := _RANGE.fullmatch(target):
        first = Deal.parse(match[1])
        last = Deal.parse(("ms-" if first.microsoft or match[2] else "") + match[3])
        if first.microsoft != last.microsoft or first.number > last.number:
            raise BadDeal(f"{target} is not a range: go upwards in one numbering, as in ms-1..500.")
    elif target != "-" and _LOOKS_LIKE_A_DEAL.fullmatch(target):
        first = last = Deal.parse(target)
    else:
        return _read_board(target, cells, layout)
    return Deals(range(first.number, last.number + 1), first.microsoft, cells)


def _read_board(target: str, cells: int | None, layout: Layout | None) -> Board:
    source = "standard input" if target == "-" else target
    try:
        position, assumptions = read_board(_read_text(target), layout)
        position = with_cells(position.settled(), cells)
    except UnclearLayout as error:
        raise BadBoard(f"{source}: {error} Or give --rows or --columns.") from None
    except BadBoard as error:
        raise BadBoard(f"{source}: {error}") from None
    notes = tuple(
        f"{source}: {_ASSUMPTION_WORDS[assumption]}"
        for assumption in assumptions
        if assumption is not Assumption.FEWER_CELLS or cells is None
    )
    return Board(target, position, notes)


def _read_text(target: str) -> str:
    try:
        with sys.stdin.buffer if target == "-" else Path(target).open("rb") as file:
            data = file.read(4 * (MOST_BYTES + 2))
    except FileNotFoundError:
        raise BadBoard("not a deal (42, ms-617), a range (1..500) or a file.") from None
    except (OSError, ValueError) as error:
        raise BadBoard(f"cannot be read: {getattr(error, 'strerror', error)}.") from None
    return data.decode(json.detect_encoding(data), errors="replace")
