"""From what was typed to a position, and a line from it."""

import game
from game import Position
from game.text.board import with_cells
from game.text.pasted import Pasted, read_line, read_pasted
from snowberry.analysis import shapes
from snowberry.fairplay.positions import check_number, check_position
from snowberry.platform.wording import t
from snowberry.players.models import Player


def start_of(player: Player | None, given: shapes.Given) -> Pasted:
    """Returns what was given, and refuses a position that may not be analysed."""
    if given.deal is None:
        start = read_pasted(given.board or "", given.layout, given.cells)
    else:
        deal = game.Deal.parse(given.deal)
        start = Pasted(with_cells(deal.layout(), given.cells), deal=deal)
    if start.deal:
        check_number(start.deal)
    check_position(player, start.position)
    return start


def read(player: Player | None, given: shapes.ToRead) -> shapes.Reading:
    start, assumptions, deal, solution = start_of(player, given)
    if given.solution is not None:
        if solution:
            raise game.BadBoard(t("The board comes with moves too. Give one solution at a time."))
        solution = read_line(start, given.solution, given.layout)
    reading = shapes.Reading.model_validate(
        {"deal": deal and str(deal), "start": start.to_json(), "assumptions": assumptions}
    )
    if solution:
        reading.line, reading.whole_runs = list(map(str, solution.line)), solution.whole_runs
        reading.passed_over = [shapes.PassedOver(**each._asdict()) for each in solution.passed_over]
        if stop := solution.stop:
            reading.unplayable = shapes.Unplayable(number=stop.number, detail=t(stop.cause))
    return reading


def after(start: Position, line: list[str]) -> Position:
    position = start.settled().after(map(game.Move.parse, line))
    if position.is_won:
        raise game.BadBoard(t("Those moves have already won it."))
    return position
