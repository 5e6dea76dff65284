"""Whether the lines of a board are its columns, or its rows as they lie on the table.

Unless a layout is named, the first of these that applies decides:

1. One line of 52 cards is a deal, in the order of dealing.
2. A line of over eight cards, or one longer than the line above it, shows columns.
3. Gaps that line up show rows.
4. Six lines of eight cards and one of four are the rows of a fresh deal.
5. The board could follow from a deal only one way.
6. Its runs lie one way.

A board that stays unclear is refused, as are rows whose gaps may have been squeezed out.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Literal

from game.cards import DECK, Card
from game.deals import dealt_out
from game.errors import BadBoard
from game.moves import COLUMNS
from game.phrases import phrase
from game.text.lines import TextLine, card_spelt, is_gap, ruler_order

Layout = Literal["rows", "columns"]
Columns = tuple[tuple[Card, ...], ...]
Places = tuple[tuple[int, ...], ...]
"""For each row, the column that each of its cards is in."""

_WIDTH = len(COLUMNS)
_MOST_DEALT = 7
_ROWS_OF_A_DEAL = [8, 8, 8, 8, 8, 8, 4]
_PITCHES = range(3, 17)
"""How many characters apart the columns of a table drawn with spaces may be."""


class Assumption(StrEnum):
    """What a reading took for granted, where the text allowed another."""

    ROWS = auto()
    COLUMNS = auto()
    DEALING_ORDER = auto()
    GAPS_LAST = auto()
    MADE_UP = auto()
    FEWER_CELLS = auto()


class UnclearLayout(BadBoard):
    """The text could be more than one board, and naming a layout would settle which."""


@dataclass(frozen=True)
class Tableau:
    """The lines that show the columns. Each of their words is known to be a card."""

    lines: Sequence[TextLine]
    rulers: Sequence[TextLine]

    def read(self, layout: Layout | None) -> tuple[Columns, Assumption | None]:
        cards = self._cards
        if [len(line) for line in cards] == [len(DECK)]:
            if layout == "columns":
                rest = iter(cards[0])
                sizes = map(len, dealt_out(list(DECK)).columns)
                return tuple(tuple(itertools.islice(rest, size)) for size in sizes), None
            return dealt_out(list(cards[0])).columns, None if layout else Assumption.DEALING_ORDER
        assumption = None
        if layout is None:
            layout, assumption = self._choose()
        elif layout == "rows" and cards and not (self._has_holes() or self._shows_every_gap()):
            assumption = None if self._is_dealt_shape() else Assumption.GAPS_LAST
        if layout == "columns":
            return self._as_columns(), assumption
        return self._as_headed(self._as_rows()), assumption

    def _as_headed(self, columns: Columns) -> Columns:
        """Puts the columns in the order of their headings, which may run from 8 down to 1."""
        for ruler in self.rulers:
            if order := ruler_order(ruler.words):
                return tuple(columns[order.index(place)] for place in range(_WIDTH))
        return columns

    @cached_property
    def _written(self) -> list[TextLine]:
        return [line for line in self.lines if line.words]

    @cached_property
    def _cards(self) -> list[tuple[Card, ...]]:
        return [_cards_on(line) for line in self._written]

    @cached_property
    def _ruled_pitch(self) -> int | None:
        """How far apart the columns are, if a ruler is spaced as the first line of cards is."""
        if not self.rulers or len((ruler := self.rulers[0]).entries) < _WIDTH:
            return None
        pitch = ruler.entries[-1].end() - ruler.entries[-2].end()
        fits = pitch in _PITCHES and _on_grid(self._written[:1], pitch, flush_right=True)
        return pitch if fits and "  " in ruler.text else None

    def _choose(self) -> tuple[Layout, Assumption | None]:
        cards = self._cards
        widths = [_WIDTH, *map(len, cards)]
        rows_fit = bool(cards) and widths == sorted(widths, reverse=True)
        columns_fit = len(cards) <= _WIDTH and all(map(_could_follow_a_deal, cards))
        plain_columns = None if columns_fit else Assumption.MADE_UP
        if not rows_fit:
            return "columns", plain_columns
        if self._has_holes():
            return "rows", Assumption.ROWS
        marked = sum(line.has_colon for line in self.lines) == _WIDTH
        if marked and (columns_fit or len(cards) < _WIDTH):
            return "columns", plain_columns
        if self._is_dealt_shape():
            return "rows", Assumption.ROWS
        if not _rows_could_follow_a_deal(cards):
            return "columns", plain_columns
        if self._ruled_pitch:
            return "rows", Assumption.ROWS
        # Play leaves runs, and they lie the way that the columns do.
        along, down = _builds(cards), _builds(_stacked(cards, _flush_left(cards)))
        has_blanks_for_the_rest = len(cards) < len(self.lines) == _WIDTH
        if columns_fit and (along > down or not down or has_blanks_for_the_rest):
            return "columns", Assumption.COLUMNS
        if self._shows_every_gap() and (not columns_fit or down > along + 1):
            return "rows", Assumption.ROWS
        reason = phrase(
            "Lines {first} to {last} could be rows or columns. Write -- for each gap in a row, "
            "or start each column with its label: Column 1: 4C 2C 9C."
        )
        first, last = self._written[0].number, self._written[-1].number
        raise UnclearLayout(phrase(reason, first=first, last=last))

    def _is_dealt_shape(self) -> bool:
        return [len(line) for line in self._cards] == _ROWS_OF_A_DEAL

    def _has_holes(self) -> bool:
        """Whether a line passes over a place that is filled above it, as only a row does."""
        return bool(self._placings) and all(
            all(set(row) <= set(above) for above, row in itertools.pairwise(places))
            and any(row != tuple(range(places[0][0], row[-1] + 1)) for row in places)
            for places in self._placings
        )

    def _shows_every_gap(self) -> bool:
        """Rows whose spaces were squeezed out look like rows with all their gaps at the end."""
        full = all(len(line.entries) == _WIDTH for line in self._written)
        return full or self._ruled_pitch is not None

    @cached_property
    def _placings(self) -> set[Places]:
        """Each way to put the cards in columns: by where they stand, or else by counting."""
        written = self._written
        # A table may have been lined up before its tens grew a character.
        narrowed = [replace(line, text=line.text.replace("10", "T")) for line in written]
        on_grids = {
            places
            for lines in (written, narrowed)
            for flush_right in (False, True)
            for pitch in ([self._ruled_pitch] if self._ruled_pitch else _PITCHES)
            if (places := _on_grid(lines, pitch, flush_right))
        }
        if on_grids or any(
            len(line.entries) < _WIDTH and "  " in line.text.rstrip() for line in written
        ):
            return on_grids
        counted = _in_columns(written, [range(len(line.entries)) for line in written])
        return {counted} if counted else set()

    def _as_rows(self) -> Columns:
        written, cards = self._written, self._cards
        if not written:
            return ((),) * _WIDTH
        for line in written:
            if len(line.words) > _WIDTH:
                raise line.error(phrase("a row has only {most} cards."), most=_WIDTH)
        placings = self._placings
        if self._is_dealt_shape() and not self._has_holes():
            placings = {_flush_left(cards)}
        if len(placings) != 1:
            short = next((line for line in written if len(line.words) < _WIDTH), written[0])
            raise short.error(
                phrase("it is not clear which columns these are in. Write -- for each gap.")
            )
        [places] = placings
        for line, (above, row) in zip(written[1:], itertools.pairwise(places), strict=True):
            for word, place in zip(line.words, row, strict=True):
                if place not in above:
                    problem = phrase("{text} is under a gap in column {column}.")
                    raise line.error(problem, text=word, column=COLUMNS[place])
        return _stacked(cards, places)

    def _as_columns(self) -> Columns:
        """Blank lines are empty columns as far as needed: inner ones, then last, then first."""
        kept = [line for line in self.lines if line.words or line.has_colon]
        if len(kept) > _WIDTH:
            raise kept[_WIDTH].error(phrase("a board has only {most} columns."), most=_WIDTH)
        first, last = (kept[0].number, kept[-1].number) if kept else (0, 0)
        by_need = sorted(
            range(len(self.lines)),
            key=lambda index: (
                self.lines[index] not in kept,
                self.lines[index].number < first,
                self.lines[index].number > last,
            ),
        )
        columns = [_cards_on(self.lines[index]) for index in sorted(by_need[:_WIDTH])]
        return (*columns, *[()] * (_WIDTH - len(columns)))


def _cards_on(line: TextLine) -> tuple[Card, ...]:
    return tuple(filter(None, map(card_spelt, line.words)))


def _could_follow_a_deal(column: Sequence[Card]) -> bool:
    """A card past the seventh was played there, and so builds on the one before."""
    return all(card.builds_on(base) for base, card in itertools.pairwise(column[_MOST_DEALT - 1 :]))


def _rows_could_follow_a_deal(rows: Sequence[Sequence[Card]]) -> bool:
    """The same test, wherever the gaps in the rows may be."""
    deep = itertools.pairwise(rows[_MOST_DEALT - 1 :])
    return all(any(map(card.builds_on, above)) for above, row in deep for card in row)


def _builds(columns: Sequence[Sequence[Card]]) -> int:
    pairs = itertools.chain.from_iterable(map(itertools.pairwise, columns))
    return sum(card.builds_on(base) for base, card in pairs)


def _flush_left(rows: Sequence[Sequence[Card]]) -> Places:
    return tuple(tuple(range(len(row))) for row in rows)


def _stacked(rows: Sequence[Sequence[Card]], places: Places) -> Columns:
    placed = [*zip(itertools.chain(*rows), itertools.chain(*places), strict=True)]
    return tuple(tuple(card for card, at in placed if at == column) for column in range(_WIDTH))


def _on_grid(lines: Sequence[TextLine], pitch: int, flush_right: bool) -> Places | None:
    """The places, if every entry starts on one grid, or ends on one."""
    offsets = [
        [entry.end() - len("AS") if flush_right else entry.start() for entry in line.entries]
        for line in lines
    ]
    if len({offset % pitch for offset in itertools.chain(*offsets)}) > 1:
        return None
    return _in_columns(lines, [[offset // pitch for offset in row] for row in offsets])


def _in_columns(lines: Sequence[TextLine], slots: Sequence[Sequence[int]]) -> Places | None:
    """The slots of the cards alone, less any margin that pushes them past the last column."""
    rows = [
        [slot for slot, entry in zip(row, line.entries, strict=True) if not is_gap(entry[0])]
        for line, row in zip(lines, slots, strict=True)
    ]
    margin = max(0, max(row[-1] for row in rows) + 1 - _WIDTH)
    if min(row[0] for row in rows) < margin:
        return None
    return tuple(tuple(slot - margin for slot in row) for row in rows)
