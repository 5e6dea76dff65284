"""Drawing deals that were never offered before."""

import secrets
import time

import game
from game.deals import LAST_SNOWBERRY_DEAL
from snowberry.deals.models import USUAL_CELLS, Deal, layout_of, numbered
from snowberry.platform.jobs import piece
from solver import Budget, Verdict
from solver.analysis.difficulty import Level, estimate_difficulty
from solver.lines import short_win

_DECIDING = Budget(nodes=50_000)
_SHORTENING = Budget(nodes=5_000)


def unused_deal() -> game.Deal:
    while True:
        if _is_unused(deal := _any_deal()):
            return deal


def _any_deal() -> game.Deal:
    return game.Deal(1 + secrets.randbelow(LAST_SNOWBERRY_DEAL))


def _is_unused(number: game.Deal) -> bool:
    return not Deal.objects.filter(numbered(str(number))).exists()


def winnable_deal() -> Deal:
    """Draws a deal that is proved and has a level, and is not yet saved.

    Its line is good; studying it finds par.
    """
    while True:
        deal = unused_deal()
        solution = short_win(deal.layout(), _DECIDING, _SHORTENING)
        if solution.verdict == Verdict.WINNABLE:
            level = estimate_difficulty(deal.layout()).level
            return Deal(id=str(deal), verdict=solution.verdict, line=solution.notation, level=level)


def winnable_with(cells: int) -> Deal:
    """Draws one with fewer cells, and no level. With none, it tries some 500 numbers."""
    while (deal := try_a_number(cells)) is None:
        pass
    return deal


def try_a_number(cells: int) -> Deal | None:
    number = _any_deal()
    layout = layout_of(number, cells)
    solution = short_win(layout, _DECIDING, _SHORTENING)
    if solution.verdict != Verdict.WINNABLE or not _is_unused(number):
        return None
    deal = Deal.of_position(layout, dealt_from=str(number))
    deal.verdict, deal.line = solution.verdict, solution.notation
    return deal


def find_in_a_piece(cells: int = USUAL_CELLS, level: Level | None = None) -> Deal | None:
    """Searches for one piece of a job's work. Returns None if the job needs another turn."""
    for _ in piece():
        deal = winnable_deal() if cells == USUAL_CELLS else try_a_number(cells)
        if deal and (level is None or deal.level == level):
            return deal
    return None


def winnable_at(level: Level | None, seconds: float) -> Deal:
    """A deal of that level, or the nearest found if the time runs out: nobody is kept waiting."""
    deadline = time.monotonic() + seconds
    order = list(Level)

    def distance(deal: Deal) -> int:
        return abs(order.index(Level(deal.level)) - order.index(level)) if level else 0

    best = winnable_deal()
    while distance(best) and time.monotonic() < deadline:
        best = min(best, winnable_deal(), key=distance)
    return best
