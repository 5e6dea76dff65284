"""From what was typed to a position, and a line from it."""

import game
from game import Position
from game.text.board import Reading, read_board, with_cells
from game.text.solution import read_line
from snowberry.analysis import shapes
from snowberry.deals.reserving import check_number
from snowberry.play.copies import check_position
from snowberry.players.models import Player


def start_of(player: Player | None, given: shapes.Given) -> Reading:
    """Refuses one that may not be analysed."""
    if given.deal is None:
        position, assumptions = read_board(given.board or "", given.layout)
    else:
        number = game.Deal.parse(given.deal)
        check_number(number)
        position, assumptions = number.layout(), ()
    check_position(player, position)
    return Reading(with_cells(position, given.cells), assumptions)


def read(player: Player | None, given: shapes.ToRead) -> shapes.Reading:
    start, assumptions = start_of(player, given)
    reading = shapes.Reading.model_validate({"start": start.to_json(), "assumptions": assumptions})
    if given.solution is not None:
        line, reading.whole_runs, stop = read_line(start, given.solution)
        reading.line = list(map(str, line))
        if stop:
            reading.unplayable = shapes.Unplayable(number=stop.number, detail=stop.reason)
    return reading


def after(start: Position, line: list[str]) -> Position:
    position = start.settled().after(map(game.Move.parse, line))
    if position.is_won:
        raise game.BadBoard("Those moves have already won it.")
    return position
