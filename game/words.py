"""Moves as one would say them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from game.cards import Card
from game.errors import IllegalMove
from game.moves import CELLS, COLUMNS, HOME, Move
from game.position import Position

Place = Literal["home", "cell", "empty_column", "card"]

_PLACES = {"home": "home", "cell": "to a free cell", "empty_column": "to an empty column"}


@dataclass(frozen=True, slots=True)
class CardMove:
    """A move by its cards rather than by its places, so that it needs no position to be told."""

    card: str
    """The one that any others lie on: `9H`."""
    count: int
    to: Place
    onto: str = ""
    """The card that takes it, if one does."""

    @staticmethod
    def of(position: Position, move: Move) -> CardMove:
        cards = position.cards_moved(move)
        card, count = str(cards[0]), len(cards)
        if move.target == HOME:
            return CardMove(card, count, "home")
        if move.target in CELLS:
            return CardMove(card, count, "cell")
        if column := position.columns[COLUMNS.index(move.target)]:
            return CardMove(card, count, "card", str(column[-1]))
        return CardMove(card, count, "empty_column")

    def on(self, position: Position) -> Move | None:
        """The inverse of `of`: this move in another position, if it is legal there."""
        card = Card.parse(self.card)
        piles = dict(zip(COLUMNS, position.columns, strict=True))
        cells = dict(zip(CELLS, position.cells, strict=False))
        sources = [name for name, pile in piles.items() if pile[-self.count :][:1] == (card,)]
        sources += [name for name, parked in cells.items() if parked == card]
        if self.to == "home":
            targets = [HOME]
        elif self.to == "cell":
            targets = [name for name, parked in cells.items() if parked is None]
        else:
            end = (Card.parse(self.onto),) if self.onto else ()
            targets = [name for name, pile in piles.items() if pile[-1:] == end]
        if not (sources and targets):
            return None
        move = Move(sources[0], targets[0], self.count if self.to == "empty_column" else 1)
        try:
            return move if CardMove.of(position, move) == self else None
        except IllegalMove:
            return None

    @property
    def what(self) -> str:
        name = Card.parse(self.card).name
        return f"the {name}" if self.count == 1 else f"the run of {self.count} from the {name}"

    @property
    def where(self) -> str:
        return f"onto the {Card.parse(self.onto).name}" if self.onto else _PLACES[self.to]

    def __str__(self) -> str:
        return f"{self.what} {self.where}"


def describe(position: Position, move: Move) -> str:
    """What moves where: "the 9 of hearts onto the 10 of clubs"."""
    return str(CardMove.of(position, move))
