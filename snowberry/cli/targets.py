"""What `snowberry solve` can be pointed at."""

import codecs
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from game import BadBoard, BadDeal, Deal, Position, parse_board
from game.boardtext import MOST_BYTES

_RANGE = re.compile(r"((?:ms-)?[0-9]+)\.\.(ms-)?([0-9]+)", re.IGNORECASE)
_LOOKS_LIKE_A_DEAL = re.compile(r"(ms-)?-?[0-9]*", re.IGNORECASE)


@dataclass(frozen=True)
class Deals:
    numbers: range
    microsoft: bool
    cells: int

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[tuple[str, Position]]:
        for number in self.numbers:
            deal = Deal(number, self.microsoft)
            yield str(deal), _with_cells(deal.layout(), self.cells)

    def split(self, size: int) -> Iterator["Deals"]:
        for first in range(0, len(self), size):
            yield replace(self, numbers=self.numbers[first : first + size])


@dataclass(frozen=True)
class Board:
    name: str
    position: Position

    def __len__(self) -> int:
        return 1

    def __iter__(self) -> Iterator[tuple[str, Position]]:
        yield self.name, self.position

    def split(self, size: int) -> Iterator["Board"]:
        yield self


Batch = Deals | Board


def read_target(target: str, cells: int) -> Batch:
    if match := _RANGE.fullmatch(target):
        first = Deal.parse(match[1])
        last = Deal.parse(("ms-" if first.microsoft or match[2] else "") + match[3])
        if first.microsoft != last.microsoft or first.number > last.number:
            raise BadDeal(f"{target} is not a range: go upwards in one numbering, as in ms-1..500.")
    elif target != "-" and _LOOKS_LIKE_A_DEAL.fullmatch(target):
        first = last = Deal.parse(target)
    else:
        try:
            return Board(target, _with_cells(parse_board(_read_text(target)), cells))
        except BadBoard as error:
            raise BadBoard(f"{'standard input' if target == '-' else target}: {error}") from None
    return Deals(range(first.number, last.number + 1), first.microsoft, cells)


def _read_text(target: str) -> str:
    try:
        with sys.stdin.buffer if target == "-" else Path(target).open("rb") as file:
            data = file.read(2 * MOST_BYTES + 4)
    except FileNotFoundError:
        raise BadBoard("not a deal (42, ms-617), a range (1..500) or a file.") from None
    except (OSError, ValueError) as error:
        raise BadBoard(f"cannot be read: {getattr(error, 'strerror', error)}.") from None
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8", errors="replace")


def _with_cells(position: Position, count: int) -> Position:
    if count == len(position.cells):
        return position
    cells = position.cells
    if any(cells[count:]):
        cells = tuple(sorted(cells, key=lambda card: card is None))
    if any(cells[count:]):
        raise BadBoard(f"more cards are in cells than --cells {count} allows.")
    return replace(position, cells=cells[:count])
