"""A position: where all 52 cards lie, and how a move changes that."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from game import rules
from game.cards import DECK, SUITS, TEXTS, Card, the_card
from game.errors import IllegalMove
from game.moves import CELLS, COLUMNS, HOME, Move
from game.phrases import phrase


class PositionJson(TypedDict):
    columns: list[list[str]]
    cells: list[str | None]
    home: dict[str, int]


@dataclass(frozen=True, slots=True)
class Position:
    """Eight columns (buried card first), the cells, and each suit's highest rank at home.

    `cells` has an entry for each cell, of which there are 0 to 4.
    """

    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...] = (None,) * len(CELLS)
    home: tuple[int, ...] = (0,) * len(SUITS)

    @property
    def cards_home(self) -> int:
        return sum(self.home)

    @property
    def is_won(self) -> bool:
        return self.cards_home == len(DECK)

    @property
    def is_stuck(self) -> bool:
        """Not won, and no move is left."""
        return not (self.is_won or None in self.cells or self.legal_moves())

    def legal_moves(self) -> list[Move]:
        """Every legal move, useless ones included."""
        cells = dict(zip(CELLS, self.cells, strict=False))
        columns = dict(zip(COLUMNS, self.columns, strict=True))
        runs = {name: rules.run_at_end(column) for name, column in columns.items() if column}
        runs |= {name: (card,) for name, card in cells.items() if card is not None}
        limit = self._run_limit()

        moves: list[Move] = []
        for source, run in runs.items():
            for target, column in columns.items():
                if not column:
                    most = min(len(run), self._run_limit(into_empty_column=True))
                    moves += (Move(source, target, count) for count in range(1, most + 1))
                elif 0 < len(rules.part_that_builds(run, column[-1])) <= limit:
                    moves.append(Move(source, target))
            moves += (Move(source, target) for target, card in cells.items() if card is None)
            if rules.is_next_home(run[-1], self.home):
                moves.append(Move(source, HOME))
        return moves

    def cards_moved(self, move: Move) -> tuple[Card, ...]:
        """The cards that `move` carries, buried first. Raises `IllegalMove` with the reason."""
        run = self._movable(move.source)
        if move.source == move.target:
            raise IllegalMove(phrase("{card} is already there.", card=the_card(run[-1])))
        if move.target in COLUMNS:
            column = self.columns[COLUMNS.index(move.target)]
            if not column:
                limit = self._run_limit(into_empty_column=True)
                return rules.into_empty_column(run, move.count, limit)
            if move.count == 1:
                return rules.onto_card(run, column[-1], self._run_limit())
        if move.count != 1:
            raise IllegalMove(
                phrase("A number of cards can be given only for a move into an empty column.")
            )
        if move.target == HOME:
            return rules.to_home(run, self.home)
        return rules.into_cell(run, self._card_in_cell(move.target))

    def play(self, move: Move) -> Position:
        """The position after `move` and the settling that follows it."""
        return _settle(*self._carried(move))

    def carry(self, move: Move) -> Position:
        """The position after `move`, before any card has gone home by itself."""
        columns, cells, home = self._carried(move)
        return Position(tuple(columns), tuple(cells), tuple(home))

    def _carried(self, move: Move) -> tuple[list[rules.Run], list[Card | None], list[int]]:
        cards = self.cards_moved(move)
        columns, cells, home = list(self.columns), list(self.cells), list(self.home)

        if move.source in CELLS:
            cells[CELLS.index(move.source)] = None
        else:
            source = COLUMNS.index(move.source)
            columns[source] = columns[source][: -len(cards)]

        if move.target == HOME:
            home[cards[0].suit] += 1
        elif move.target in CELLS:
            cells[CELLS.index(move.target)] = cards[0]
        else:
            columns[COLUMNS.index(move.target)] += cards

        return columns, cells, home

    def after(self, line: Iterable[Move]) -> Position:
        """The position after playing every move of `line`."""
        position = self
        for move in line:
            position = position.play(move)
        return position

    def settled(self) -> Position:
        """The position once every safe card has gone home."""
        return _settle(list(self.columns), list(self.cells), list(self.home))

    def trail(self, line: Iterable[Move]) -> list[Position]:
        """This position, then the one after each move of `line`."""
        return list(itertools.accumulate(line, Position.play, initial=self))

    def to_json(self) -> PositionJson:
        return {
            "columns": [[TEXTS[card] for card in column] for column in self.columns],
            "cells": [None if card is None else TEXTS[card] for card in self.cells],
            "home": dict(zip(SUITS, self.home, strict=True)),
        }

    @staticmethod
    def from_json(data: PositionJson) -> Position:
        """The inverse of `to_json`. It trusts the data to hold each card once."""
        return Position(
            tuple(tuple(map(Card.parse, column)) for column in data["columns"]),
            tuple(None if text is None else Card.parse(text) for text in data["cells"]),
            tuple(data["home"][suit] for suit in SUITS),
        )

    def _movable(self, source: str) -> rules.Run:
        if source in COLUMNS:
            if run := rules.run_at_end(self.columns[COLUMNS.index(source)]):
                return run
            raise IllegalMove(phrase("Column {column} is empty.", column=source))
        if (card := self._card_in_cell(source)) is None:
            raise IllegalMove(phrase("That cell is empty."))
        return (card,)

    def _card_in_cell(self, name: str) -> Card | None:
        if CELLS.index(name) >= len(self.cells):
            raise IllegalMove(phrase("This table has no cell {cell}.", cell=name))
        return self.cells[CELLS.index(name)]

    def _run_limit(self, *, into_empty_column: bool = False) -> int:
        return rules.run_limit(self.cells.count(None), self.columns.count(()) - into_empty_column)


def _settle(columns: list[tuple[Card, ...]], cells: list[Card | None], home: list[int]) -> Position:
    moved = True
    while moved:
        moved = False
        for index, column in enumerate(columns):
            if column and rules.is_safe(column[-1], home):
                home[column[-1].suit] += 1
                columns[index] = column[:-1]
                moved = True
        for index, card in enumerate(cells):
            if card is not None and rules.is_safe(card, home):
                home[card.suit] += 1
                cells[index] = None
                moved = True
    return Position(tuple(columns), tuple(cells), tuple(home))
