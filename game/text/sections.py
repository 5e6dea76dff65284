"""Finds the boards in a text that may also hold moves, some of which are spelt as cards are."""

import itertools
import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.cards import DECK, RANKS, SUITS, Card
from game.text.lines import LABEL, card_spelt, in_plain_capitals, ruler_order
from game.text.written import MOVE, SENTENCE

_HEADER = re.compile(r"\W*(?:FOUND(?:ATION)?S?|(?:FREE ?)?CELLS|FC)\b|\s*:")
_FOUNDATION = re.compile(rf"\b([{SUITS}])-(10|[0{RANKS}])\b")
_WORD = re.compile(r"[^\W_]+")
_ANY_MOVE = re.compile(rf"\b(?:{MOVE.pattern}|{SENTENCE.pattern})")


class _Holds(Enum):
    CARDS = auto()
    MOVES = auto()
    EITHER = auto()
    """Each word is both a card and a move, as `6C` is."""
    NEITHER = auto()


class _Line(NamedTuple):
    index_in_text: int
    holds: _Holds
    cards: Sequence[Card] = ()
    """The cards that it shows, or for the foundations the top ones."""
    is_foundations: bool = False


class _Board(NamedTuple):
    """Where a board is, by the indexes of its lines."""

    cards: range
    with_surroundings: range
    """It reaches as far as the nearest moves, since a blank line may be an empty column."""


def find_board(text_lines: Sequence[str]) -> tuple[range | None, list[str]]:
    """Returns where the first board is, and the lines with those of every board made blank.

    There may be many, since Freecell Solver can show the board again after each move.
    """
    first, others = None, list(text_lines)
    lines = map(_classify, itertools.count(), text_lines)
    for has_moves, group in itertools.groupby(lines, lambda line: line.holds is _Holds.MOVES):
        if not has_moves and (board := _board_among(list(group))):
            first = first or board.with_surroundings
            others[board.cards.start : board.cards.stop] = [""] * len(board.cards)
    return first, others


def _classify(index: int, text: str) -> _Line:
    plain = in_plain_capitals(text)
    if not _WORD.search(plain):
        return _Line(index, _Holds.NEITHER)
    foundations = _FOUNDATION.findall(plain)
    if any(suit in "HS" for suit, _ in foundations):  # C-2 and D-2 could be moves.
        tops = [card for suit, rank in foundations if (card := card_spelt(suit + rank))]
        return _Line(index, _Holds.CARDS, tops, is_foundations=True)
    if ruler_order(_WORD.findall(plain)):
        return _Line(index, _Holds.CARDS)
    opening = _HEADER.match(plain) or LABEL.match(plain)
    words = _WORD.findall(plain, opening.end() if opening else 0)
    cards = [*filter(None, map(card_spelt, words))]
    if cards and 3 * len(cards) > 2 * len(words):
        is_headed = opening is not None and opening.re is _HEADER
        if is_headed or not all(MOVE.fullmatch(word.lower()) for word in words):
            return _Line(index, _Holds.CARDS, cards)
        if len(cards) == len(words):
            return _Line(index, _Holds.EITHER, cards)
    return _Line(index, _Holds.MOVES if _ANY_MOVE.search(text.lower()) else _Holds.NEITHER)


def _board_among(lines: list[_Line]) -> _Board | None:
    """Takes in the doubtful lines beside the cards, as long as they show cards that are missing."""
    sure = [at for at, line in enumerate(lines) if line.holds is _Holds.CARDS]
    if not sure:
        return None
    inner = lines[sure[0] : sure[-1] + 1]
    tops = [card for line in inner if line.is_foundations for card in line.cards]
    shown = {card for line in inner for card in line.cards}
    shown.update(Card(rank, top.suit) for top in set(tops) for rank in range(1, top.rank))
    if 2 * len(shown) < len(DECK):  # A mistyped move can look like a card.
        return None
    first, start = _reach(lines[sure[0] :: -1], shown)
    last, end = _reach(lines[sure[-1] :], shown)
    return _Board(range(first, last + 1), range(start, end + 1))


def _reach(outwards: list[_Line], shown: set[Card]) -> tuple[int, int]:
    """Returns the index of the board's outermost line of cards, and of any kind."""
    with_cards = outermost = outwards[0].index_in_text
    for line in outwards[1:]:
        if not shown.isdisjoint(line.cards):
            break
        shown.update(line.cards)
        outermost = line.index_in_text
        if line.cards:
            with_cards = outermost
    return with_cards, outermost
