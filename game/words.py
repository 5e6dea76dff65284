"""Moves as one would say them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from game.cards import Card, the_card
from game.errors import IllegalMove
from game.moves import CELLS, COLUMNS, HOME, Move
from game.phrases import Phrase, phrase
from game.position import Position

Place = Literal["home", "cell", "empty_column", "card"]

_MOVES = {
    "home": phrase("{cards} home"),
    "cell": phrase("{cards} to a free cell"),
    "empty_column": phrase("{cards} to an empty column"),
    "card": phrase("{cards} onto {card}"),
}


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

    def __str__(self) -> str:
        return str(the_move(self))


def the_cards(move: CardMove) -> Phrase:
    """Returns the card or the run that the move carries."""
    card = the_card(move.card)
    run = phrase("the run of {length} from {card}", length=move.count, card=card)
    return run if move.count > 1 else card


def the_move(move: CardMove) -> Phrase:
    return phrase(_MOVES[move.to], cards=the_cards(move), card=move.onto and the_card(move.onto))


def describe(position: Position, move: Move) -> str:
    """Says in English what moves where: "the 9 of hearts onto the 10 of clubs"."""
    return str(CardMove.of(position, move))
