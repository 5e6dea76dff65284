"""The 52 cards."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import BadCard, quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
RED_SUITS = (1, 2)
BLACK_SUITS = (0, 3)


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit as an index into `SUITS`."""

    rank: int
    suit: int

    @staticmethod
    def parse(text: str) -> Card:
        """Read `AS`, `TD` or `9H`."""
        try:
            return _BY_TEXT[text]
        except KeyError:
            raise BadCard(f"{quoted(text)} is not a card.") from None

    @property
    def is_red(self) -> bool:
        return self.suit in RED_SUITS

    @property
    def name(self) -> str:
        """The card as it is spoken: "9 of hearts"."""
        return f"{RANK_NAMES[self.rank - 1]} of {SUIT_NAMES[self.suit]}"

    def builds_on(self, other: Card) -> bool:
        """Whether this card may be laid on `other` in a column."""
        return self.rank + 1 == other.rank and self.is_red != other.is_red

    def __str__(self) -> str:
        return TEXTS[self]

    def __repr__(self) -> str:
        return f"Card('{self}')"


DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in range(len(SUITS)))
"""AC AD AH AS 2C … KS: the order that both shuffles start from."""

TEXTS = {card: RANKS[card.rank - 1] + SUITS[card.suit] for card in DECK}
_BY_TEXT = {text: card for card, text in TEXTS.items()}
