"""Moves as one would say them."""

from game.moves import CELLS, COLUMNS, HOME, Move
from game.position import Position


def describe(position: Position, move: Move) -> str:
    """What moves where: "the 9 of hearts onto the 10 of clubs"."""
    return f"{name_cards(position, move)} {_name_place(position, move.target)}"


def name_cards(position: Position, move: Move) -> str:
    cards = position.cards_moved(move)
    if len(cards) == 1:
        return f"the {cards[0].name}"
    return f"the run of {len(cards)} from the {cards[0].name}"


def _name_place(position: Position, target: str) -> str:
    if target == HOME:
        return "home"
    if target in CELLS:
        return "to a free cell"
    column = position.columns[COLUMNS.index(target)]
    return f"onto the {column[-1].name}" if column else "to an empty column"
