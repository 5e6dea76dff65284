"""What the analysis has to say, as codes with arguments. Whoever shows a remark words it.

Remarks are stored, so a code and its arguments keep their names and meanings for good.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game import Move
from game.log import Turn
from game.words import CardMove


class Code(StrEnum):
    # Of a position.
    NEXT_MOVE = "next_move"
    NO_WIN_LEFT = "no_win_left"
    CANNOT_TELL = "cannot_tell"

    # Of a game.
    WON = "won"
    STILL_WINNABLE = "still_winnable"
    ENDED_WINNABLE = "ended_winnable"
    DEAL_UNWINNABLE = "deal_unwinnable"
    START_UNWINNABLE = "start_unwinnable"
    """Of any start but a fresh deal with all four cells: the deal itself may well be winnable."""
    LOSING_MOVE_UNKNOWN = "losing_move_unknown"
    OUT_OF_BUDGET = "out_of_budget"
    NOT_REVIEWED = "not_reviewed"

    # Of a move.
    TOOK_LAST_CELL = "took_last_cell"
    TOOK_LAST_COLUMN = "took_last_column"
    CLOSED_LAST_WAY = "closed_last_way"
    BETTER_MOVE = "better_move"
    WENT_BACK = "went_back"
    DETOUR = "detour"
    LONG_THINK = "long_think"
    SMALL_CARD = "small_card"


@dataclass(frozen=True, slots=True)
class Remark:
    code: Code
    move: CardMove | None = None
    card: str | None = None
    extra_moves: int | None = None
    seconds: int | None = None
    cause: Remark | None = None


def move_of(turn: Turn) -> CardMove:
    return CardMove.of(turn.before, Move.parse(turn.action))


def takes_last_cell(turn: Turn) -> bool:
    return None in turn.before.cells and None not in turn.after.cells


def blame(turn: Turn) -> Remark:
    """What a move that closed the last winning line did."""
    if takes_last_cell(turn):
        return Remark(Code.TOOK_LAST_CELL, move_of(turn))
    if () in turn.before.columns and () not in turn.after.columns:
        return Remark(Code.TOOK_LAST_COLUMN, move_of(turn))
    return Remark(Code.CLOSED_LAST_WAY, move_of(turn))
