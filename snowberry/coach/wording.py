"""Every sentence that the coach says."""

from game import Card
from solver.analysis.remarks import Code, Remark

_SENTENCES = {
    Code.NEXT_MOVE: "Move {move}.",
    Code.NO_WIN_LEFT: "No win is left from here.",
    Code.CANNOT_TELL: "The solver cannot tell whether this position can still be won.",
    Code.WON: "Every card is home. Well played.",
    Code.STILL_WINNABLE: "This game can still be won. Keep going.",
    Code.ENDED_WINNABLE: "A win was still open when this game ended.",
    Code.DEAL_UNWINNABLE: "This deal cannot be won by anyone. Nothing you did lost it.",
    Code.START_UNWINNABLE: "This game could not be won from its start. Nothing you did lost it.",
    Code.LOSING_MOVE_UNKNOWN: "No win is left from here. Which move lost it is not known.",
    Code.OUT_OF_BUDGET: (
        "Whether this position can be won is not known: the search ran out of room."
    ),
    Code.NOT_REVIEWED: "The coach could not tell whether this game can be won.",
    Code.TOOK_LAST_CELL: "Parking {move.what} took your last free cell.",
    Code.TOOK_LAST_COLUMN: "Moving {move.what} filled your last empty column.",
    Code.CLOSED_LAST_WAY: "Moving {move} closed the last way through.",
    Code.BETTER_MOVE: "Moving {move} would have kept the game open.",
    Code.WENT_BACK: "{cause} No win was left, and you did well to go back.",
    Code.DETOUR: (
        "Moving {move} began a detour, {extra_moves} moves longer than the best way found."
    ),
    Code.LONG_THINK: "You thought for {seconds} seconds before moving {move}.",
    Code.SMALL_CARD: "The {card.name} took an empty column, and little can be built on it.",
}


def word(remark: Remark | None) -> str:
    if remark is None:
        return ""
    return _SENTENCES[remark.code].format(
        move=remark.move,
        card=remark.card and Card.parse(remark.card),
        extra_moves=remark.extra_moves,
        seconds=remark.seconds,
        cause=word(remark.cause),
    )
