"""The 52 cards."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import BadCard, quoted
from game.phrases import Phrase, phrase

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

SUIT_NAMES = (phrase("clubs"), phrase("diamonds"), phrase("hearts"), phrase("spades"))
RANK_NAMES = (
    *(phrase("ace"), phrase("2"), phrase("3"), phrase("4"), phrase("5"), phrase("6"), phrase("7")),
    *(phrase("8"), phrase("9"), phrase("10"), phrase("jack"), phrase("queen"), phrase("king")),
)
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
            raise BadCard(phrase("{text} is not a card.", text=quoted(text))) from None

    @property
    def is_red(self) -> bool:
        return self.suit in RED_SUITS

    @property
    def name(self) -> str:
        """The card as it is spoken: "9 of hearts"."""
        return str(card_name(self))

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


def card_name(card: Card) -> Phrase:
    return phrase("{rank} of {suit}", rank=RANK_NAMES[card.rank - 1], suit=SUIT_NAMES[card.suit])


def the_card(card: Card | str) -> Phrase:
    """Returns the card as a sentence names it: "the 9 of hearts"."""
    rank, suit = Card.parse(card) if isinstance(card, str) else card
    return phrase("the {rank} of {suit}", rank=RANK_NAMES[rank - 1], suit=SUIT_NAMES[suit])
