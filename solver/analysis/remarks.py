"""What the analysis has to say of a game, as codes with arguments. Whoever shows one words it.

Remarks are stored, so a code and its arguments keep their names and meanings for good.
"""

from dataclasses import dataclass
from enum import StrEnum

from game import Move
from game.log import Turn
from game.words import CardMove
from solver.analysis.mistakes import Mistake
from solver.analysis.plans import Gain


class Code(StrEnum):
    # Of a position.
    NEXT_MOVE = "next_move"
    NO_WIN_LEFT = "no_win_left"
    CANNOT_TELL = "cannot_tell"

    # Of a game.
    WON = "won"
    WON_ON_HINTS = "won_on_hints"
    WON_IN_PAR = "won_in_par"
    STILL_WINNABLE = "still_winnable"
    ENDED_WINNABLE = "ended_winnable"
    DEAL_UNWINNABLE = "deal_unwinnable"
    START_UNWINNABLE = "start_unwinnable"
    """Of any start but a fresh deal with all four cells: the deal itself may well be winnable."""
    LOSING_MOVE_UNKNOWN = "losing_move_unknown"
    OUT_OF_BUDGET = "out_of_budget"
    NOT_REVIEWED = "not_reviewed"

    # Of a move or a stretch, as a fault.
    CLOSED_LAST_WAY = "closed_last_way"
    WENT_BACK = "went_back"
    COST_MOVES = "cost_moves"
    COST_EXACTLY = "cost_exactly"
    SEEMS_SLOW = "seems_slow"
    """As `COST_MOVES`, but by the shortest wins found, and not proved."""
    SLOW_STRETCH = "slow_stretch"
    """Only reviews of release 2.0 have this."""
    CIRCLE = "circle"
    NEEDLESS_UNDO = "needless_undo"
    NEEDLESS_RESTART = "needless_restart"
    FALSE_START = "false_start"

    # Of a move, in praise or in passing.
    KEPT_THE_WIN = "kept_the_win"
    FOUND_THE_SHORTEST = "found_the_shortest"
    LONG_THINK = "long_think"
    TOOK_LAST_CELL = "took_last_cell"
    SMALL_CARD = "small_card"

    AS_WRITTEN = "as_written"
    """Only the English of it is known, in `sentence` and `advice`."""


@dataclass(frozen=True, slots=True)
class Remark:
    code: Code
    move: CardMove | None = None
    mistake: Mistake | None = None
    goal: Gain | None = None
    extra_moves: int = 0
    """What it cost. Unless the code says otherwise, it is proved to be at least so many."""
    moves: int = 0
    """The length of a stretch, or the number of moves to choose from."""
    times: int = 1
    """How often the game had this fault, or how many of the choices were as good."""
    extra_in_all: int = 0
    seconds: int = 0
    sentence: str = ""
    advice: str = ""


def move_of(turn: Turn) -> CardMove:
    return CardMove.of(turn.before, Move.parse(turn.action))
