"""Deal ids and the two shuffles behind them. Stored games depend on every detail here."""

from __future__ import annotations

import hashlib
import itertools
import operator
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass

from game.cards import DECK, Card
from game.errors import BadDeal, quoted
from game.moves import COLUMNS
from game.phrases import phrase
from game.position import Position

LAST_SNOWBERRY_DEAL = 999_999_999
LAST_MICROSOFT_DEAL = 2**31 - 1

_INTO_COLUMNS = operator.itemgetter(*(slice(k, None, len(COLUMNS)) for k in range(len(COLUMNS))))

DEAL_NAME = re.compile(
    r"(?P<words>(?:(?:ms-|ms|microsoft|freecell|game|deal|number|no\.|#):?\s{0,3}){0,5})"
    r"(?P<number>[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}|[0-9]{1,20})"
)
# "FreeCell Game #617" is the title of Microsoft's window. Our own word is "deal".
_MICROSOFTS_WORDS = re.compile("ms|microsoft|freecell|game")


@dataclass(frozen=True, slots=True)
class Deal:
    """A numbered shuffle: `42` in Snowberry's numbering, `ms-42` in Microsoft's."""

    number: int
    microsoft: bool = False

    def __post_init__(self) -> None:
        last = LAST_MICROSOFT_DEAL if self.microsoft else LAST_SNOWBERRY_DEAL
        if not 1 <= self.number <= last:
            reason = phrase("There is no deal {deal}: {family} deals run from 1 to {last}.")
            family = "Microsoft" if self.microsoft else "Snowberry"
            raise BadDeal(phrase(reason, deal=str(self), family=family, last=last))

    @staticmethod
    def parse(text: str) -> Deal:
        """Reads an id, or a name such as `Deal #42` or Microsoft's `Game #617`."""
        match = DEAL_NAME.fullmatch(text.strip().lower())
        if match is None:
            reason = phrase("{text} is not a deal. Give a number such as 42 or ms-617.")
            raise BadDeal(phrase(reason, text=quoted(text)))
        is_microsofts = _MICROSOFTS_WORDS.search(match["words"]) is not None
        return Deal(int(match["number"].replace(",", "")), is_microsofts)

    def layout(self) -> Position:
        """The cards as dealt, before settling."""
        shuffle = _microsoft_shuffle if self.microsoft else _snowberry_shuffle
        return dealt_out(shuffle(self.number))

    def __str__(self) -> str:
        return f"ms-{self.number}" if self.microsoft else str(self.number)


def dealt_out(cards: list[Card]) -> Position:
    """Card k goes to column k mod 8."""
    return Position(_INTO_COLUMNS(tuple(cards)))


def _snowberry_shuffle(number: int) -> list[Card]:
    cards = list(DECK)
    words = _random_words(hashlib.sha256(f"snugtable-freecell|{number}".encode()).digest())
    for last in range(len(cards) - 1, 0, -1):
        choices = last + 1
        # Words at or above this bound would favour the low choices.
        bound = 2**32 - 2**32 % choices
        chosen = next(word for word in words if word < bound) % choices
        cards[last], cards[chosen] = cards[chosen], cards[last]
    return cards


def _random_words(seed: bytes) -> Iterator[int]:
    for counter in itertools.count():
        yield from struct.unpack(">8I", hashlib.sha256(seed + counter.to_bytes(4, "big")).digest())


def _microsoft_shuffle(number: int) -> list[Card]:
    cards, dealt, state = list(DECK), [], number
    for left in range(len(cards), 0, -1):
        state = (state * 214013 + 2531011) & (2**31 - 1)
        chosen = (state >> 16) % left
        dealt.append(cards[chosen])
        cards[chosen] = cards[left - 1]
    return dealt
