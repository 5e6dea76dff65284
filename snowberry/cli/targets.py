"""What `snowberry solve` can be pointed at."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from game import BadBoard, BadDeal, Deal, GameError, Position, format_line
from game.deals import DEAL_NAME
from game.text.board import with_cells
from game.text.layout import Assumption, Layout, UnclearLayout
from game.text.pasted import MOST_CHARACTERS, read_pasted
from game.text.solution import ReadLine
from game.text.written import Omission
from solver.core.dealing import microsoft_columns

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
_OMISSION_WORDS = {
    Omission.REMARK: "took these for parts of a title or a remark",
    Omission.SETTLED: "left out these moves of cards that go home by themselves",
    Omission.WON: "left out these moves after the win",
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
            layout = Position(microsoft_columns(number)) if self.microsoft else deal.layout()
            yield str(deal), with_cells(layout, self.cells)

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
    elif _names_a_deal(target):
        first = last = Deal.parse(target)
    else:
        return _read_board(target, cells, layout)
    return Deals(range(first.number, last.number + 1), first.microsoft, cells)


def _names_a_deal(target: str) -> bool:
    """A file keeps a name such as `game617`, though that is also a deal's."""
    if DEAL_NAME.fullmatch(target.lower()) and not Path(target).exists():
        return True
    return target != "-" and _LOOKS_LIKE_A_DEAL.fullmatch(target) is not None


def _read_board(target: str, cells: int | None, layout: Layout | None) -> Board:
    source = "standard input" if target == "-" else target
    try:
        position, assumptions, deal, solution = read_pasted(_read_text(target), layout, cells)
    except UnclearLayout as error:
        raise BadBoard(f"{source}: {error} Or give --rows or --columns.") from None
    except GameError as error:
        raise BadBoard(f"{source}: {error}") from None
    notes = [
        _ASSUMPTION_WORDS[assumption]
        for assumption in assumptions
        if assumption is not Assumption.FEWER_CELLS or cells is None
    ]
    if deal:
        notes.append(f"read this as deal {deal}.")
    if solution:
        notes += _notes_on(solution, position.settled())
    return Board(target, position.settled(), tuple(f"{source}: {note}" for note in notes))


def _notes_on(solution: ReadLine, start: Position) -> Iterator[str]:
    if solution.stop:
        yield f"its own solution stops at move {solution.stop.number}: {solution.stop.reason}"
    elif start.after(solution.line).is_won:
        yield f"its own solution wins: {format_line(solution.line)}"
    else:
        yield f"its own moves can be played, and do not win: {format_line(solution.line)}"
    for reason, words in _OMISSION_WORDS.items():
        passed = [each for each in solution.passed_over if each.reason is reason]
        if passed:
            yield f"{words}: {', '.join(f'{each.word} (line {each.text_line})' for each in passed)}"


def _read_text(target: str) -> str:
    try:
        with sys.stdin.buffer if target == "-" else Path(target).open("rb") as file:
            data = file.read(4 * (MOST_CHARACTERS + 2))
    except FileNotFoundError:
        raise BadBoard("not a deal (42, ms-617), a range (1..500) or a file.") from None
    except (OSError, ValueError) as error:
        raise BadBoard(f"cannot be read: {getattr(error, 'strerror', error)}.") from None
    return data.decode(json.detect_encoding(data), errors="replace")
