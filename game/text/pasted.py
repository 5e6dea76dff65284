"""Reads whatever a person pastes: a deal's name, a board, a solution, or several together."""

import contextlib
import re
from typing import NamedTuple

from game.deals import DEAL_NAME, Deal
from game.errors import BadBoard, BadDeal, GameError, MalformedMove
from game.phrases import phrase
from game.position import Position
from game.text.board import Reading, read_board, with_cells
from game.text.layout import Assumption, Layout
from game.text.lines import without_unseen_marks
from game.text.sections import find_board
from game.text.solution import ReadLine, play_written
from game.text.written import Written, WrittenMove, find_moves

MOST_CHARACTERS = 60_000
MOST_LINES = 5000

_TITLE = re.compile(
    # A bare 12 could be a move, so it names a deal only if it is alone or heads our own output.
    rf"""[\s"']*(?![0-9]{{1,2}}\b(?!,[0-9]{{3}}|[ ,;"'\t]*$|: winnable))"""
    rf"(?P<name>{DEAL_NAME.pattern})\b",
    re.IGNORECASE | re.MULTILINE,
)


class Pasted(NamedTuple):
    position: Position
    """The start as it was written, before settling."""
    assumptions: tuple[Assumption, ...] = ()
    deal: Deal | None = None
    """The deal that the text names, if it shows no board."""
    solution: ReadLine | None = None


def read_pasted(text: str, layout: Layout | None = None, cells: int | None = None) -> Pasted:
    """Returns the position that `text` shows or names, and any solution that comes with it."""
    lines = _lines_of(text, BadBoard)
    seen = "\n".join(lines)
    board, others = find_board(lines)
    if board is None and (title := _TITLE.match(seen)):
        untitled = seen[: title.start("name")] + seen[title.end() :]
        written = find_moves(untitled.splitlines())
        if written.entries or len(seen.strip().splitlines()) == 1:
            return _of_a_deal(title["name"], cells, written)
    written = find_moves(others)
    if board is not None and _is_a_solution(written):
        position, assumptions = _read_part(lines, board, layout)
        position = with_cells(position, cells)
        return Pasted(position, assumptions, solution=play_written(position, written))
    if len(written.entries) > 2 and all(isinstance(each, WrittenMove) for each in written.entries):
        raise BadBoard(
            phrase("These are moves without a board. Put the deal's number or its cards above.")
        )
    position, assumptions = read_board(text, layout)
    return Pasted(with_cells(position, cells), assumptions)


def read_line(start: Position, text: str, layout: Layout | None = None) -> ReadLine:
    """Returns the solution in `text`, played from `start`, which is the board before settling."""
    lines = _lines_of(text, MalformedMove)
    board, others = find_board(lines)
    if board is not None:
        shown = _read_part(lines, board, layout).position
        if shown.settled().columns != start.settled().columns:
            raise BadBoard(
                phrase("This solution comes with a board of its own, which has other cards.")
            )
    return play_written(start, find_moves(others))


def _lines_of(text: str, error: type[GameError]) -> list[str]:
    if len(text) > MOST_CHARACTERS or len(text.splitlines()) > MOST_LINES:
        reason = phrase("A text has at most {characters} characters and {lines} lines.")
        raise error(phrase(reason, characters=MOST_CHARACTERS, lines=MOST_LINES))
    return without_unseen_marks(text).splitlines()


def _read_part(lines: list[str], part: range, layout: Layout | None) -> Reading:
    text = "".join(lines[index] + "\n" for index in part)
    return read_board(text, layout, first_line=part.start + 1)


def _is_a_solution(written: Written) -> bool:
    """A lone number beside a board, such as 24, is that of its deal."""
    words = [entry.word for entry in written.entries]
    return len(words) > 1 or not all(word.isdigit() for word in words)


def _of_a_deal(name: str, cells: int | None, written: Written) -> Pasted:
    """A title seldom says whose numbering it has, so the moves may choose the other one."""
    deal = Deal.parse(name)
    position = with_cells(deal.layout(), cells)
    if not written.entries:
        return Pasted(position, deal=deal)
    solution = play_written(position, written)
    if solution.stop and not re.search("ms|microsoft", name, re.IGNORECASE):
        with contextlib.suppress(BadDeal):
            other = Deal(deal.number, microsoft=not deal.microsoft)
            start = with_cells(other.layout(), cells)
            if len((further := play_written(start, written)).line) > len(solution.line):
                return Pasted(start, deal=other, solution=further)
    return Pasted(position, deal=deal, solution=solution)
