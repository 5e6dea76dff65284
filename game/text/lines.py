"""Board text as lines of words, whatever separates, quotes or labels them."""

import csv
import itertools
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.cards import DECK, RANKS, SUITS, Card
from game.errors import BadBoard
from game.moves import COLUMNS
from game.phrases import Phrase, phrase

MOST_LINES = 500
EMPTY_FIELD = "__"
"""Stands for a field of a CSV line that has nothing in it, and so keeps the others' places."""

# Editors, phones and terminals add marks of byte order, zero width, emoji style and colour.
_UNSEEN = re.compile(r"[\ufeff\u200b\ufe0e\ufe0f]|\x1b\[[0-9;]*m")
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2)
_DELIMITERS = "\t;,|"
_WORD = re.compile(r'[^\s,;:|"]+')
_GAP = re.compile(r"[-\u2013\u2014_.*]+|\(?EMPTY\)?")
_NAMED = re.compile(r"\s*[A-Z][A-Z ]*:")
LABEL = re.compile(
    r"\s*(?:(?P<kind>ROW|COL(?:UMN)?|CASCADE|PILE|STACK)\s*#?)?(?P<number>[0-9]{1,2})(?:[:.)]|\b)"
)
_RULER = re.compile(r"[^0-9]{0,12}?([^0-9]{0,12})[0-8](?:\1[0-8]){7}")
_SPELLINGS = {
    text: card
    for card in DECK
    for rank in (RANKS[card.rank - 1], str(card.rank))
    for text in (rank + SUITS[card.suit], SUITS[card.suit] + rank)
} | {"0" + suit: Card.parse("T" + suit) for suit in SUITS}


def card_spelt(word: str) -> Card | None:
    """The ten of spades is `TS`, `10S`, `0S`, `ST` or `S10`."""
    return _SPELLINGS.get(word)


def is_gap(word: str) -> bool:
    return _GAP.fullmatch(word) is not None


def without_unseen_marks(text: str) -> str:
    return _UNSEEN.sub("", text)


def in_plain_capitals(text: str) -> str:
    return text.upper() if text.isascii() else text.translate(_SYMBOLS).upper()


def ruler_order(words: Sequence[str]) -> list[int] | None:
    """Returns the column, from 0, that each heading names, if the words are such headings.

    They are `1 2 … 8`, `C1 C2 … C8` or the like, in any order, perhaps after a corner's label.
    """
    if len(words) not in (1, *range(len(COLUMNS), 3 * len(COLUMNS))):
        return None
    match = _RULER.fullmatch("".join(words))
    numbers = [int(digit) for digit in re.findall("[0-8]", match[0])] if match else []
    order = [number - min(numbers) for number in numbers]
    return order if sorted(order) == list(range(len(COLUMNS))) else None


@dataclass(frozen=True)
class TextLine:
    number: int
    text: str

    @cached_property
    def entries(self) -> list[re.Match[str]]:
        """The words and the marks for gaps, each with its place in the line."""
        return list(_WORD.finditer(self.text))

    @cached_property
    def words(self) -> list[str]:
        return [word for word in _WORD.findall(self.text) if not is_gap(word)]

    @cached_property
    def has_colon(self) -> bool:
        return self.text.lstrip().startswith(":")

    @cached_property
    def has_cards(self) -> bool:
        """Mistyped cards count where the rest shows what they were meant to be."""
        cards = _count_cards(self.text)
        return bool(self.words) and (self.has_colon or 2 * cards >= len(self.words))

    @cached_property
    def is_ruler(self) -> bool:
        """Whether it is a heading or a footing for each column, or `-- -- … --`."""
        if self.words:
            return ruler_order(self.words) is not None
        return [entry[0] for entry in self.entries] == ["--"] * len(COLUMNS)

    @cached_property
    def label(self) -> re.Match[str] | None:
        return LABEL.match(self.text)

    def after(self, offset: int) -> "TextLine":
        return replace(self, text=self.text[offset:])

    def error(self, problem: Phrase, **arguments: object) -> BadBoard:
        said = phrase(problem, **arguments)
        return BadBoard(phrase("Line {line}: {problem}", line=self.number, problem=said))


def split_lines(text: str, first_line: int) -> list[TextLine]:
    text = in_plain_capitals(without_unseen_marks(text))
    plain = textwrap.dedent("\n".join(text.splitlines()))
    numbered = list(_with_few_blanks(enumerate(plain.split("\n"), start=first_line)))
    if len(numbered) > MOST_LINES:
        raise BadBoard(phrase("A board is at most {most} lines of text.", most=MOST_LINES))
    lines = [(number, part) for number, line in numbered for part in _parts(line)]
    fields = (field for _, line in lines if not _NAMED.match(line) for field in line.split("\t"))
    if any(_count_cards(field) > 1 for field in fields):
        # Among cards that are set apart by spaces, a tab is more of that padding.
        lines = [(at, line if _NAMED.match(line) else line.expandtabs()) for at, line in lines]
    return [TextLine(number, _without_delimiters(line)) for number, line in lines]


def _with_few_blanks(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A spreadsheet may save a thousand empty rows, of which only eight could be columns."""
    for is_blank, alike in itertools.groupby(lines, lambda line: not line[1].strip(' \t,;"')):
        yield from itertools.islice(alike, len(COLUMNS) if is_blank else None)


def _count_cards(text: str) -> int:
    return sum(card_spelt(word) is not None for word in _WORD.findall(text))


def _parts(line: str) -> list[str]:
    """A whole board may be on one line, with some mark between its columns."""
    for mark in ":;|/,\t":
        parts = line.strip().removeprefix(mark).split(mark)
        if len(parts) >= len(COLUMNS) - 1 and sum(_count_cards(part) > 1 for part in parts) > 1:
            return parts
    return [line]


def _without_delimiters(line: str) -> str:
    delimiter = max(_DELIMITERS, key=line.count)
    if delimiter not in line:
        return line
    if delimiter == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    fields = [field.strip() for field in row]
    return " ".join(field or EMPTY_FIELD for field in fields) if any(fields) else ""
