"""A position: where all 52 cards lie, and how a move changes that."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from game import rules
from game.cards import DECK, SUITS, TEXTS, Card
from game.moves import CELLS, COLUMNS, HOME, Move


class PositionJson(TypedDict):
    columns: list[list[str]]
    cells: list[str | None]
    home: dict[str, int]


@dataclass(frozen=True, slots=True)
class Position:
    """Eight columns (buried card first), the cells, and each suit's highest rank at home.

    There are four cells, or fewer to ask how a deal plays with less room.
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

    def legal_moves(self) -> list[Move]:
        """Every legal move, useless ones included."""
        return list(rules.legal_moves(self))

    def cards_moved(self, move: Move) -> tuple[Card, ...]:
        """The cards that `move` carries, buried first. Raises `IllegalMove` with the reason."""
        return rules.cards_moved(self, move)

    def play(self, move: Move) -> Position:
        """The position after `move` and the settling that follows it."""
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

        return _settle(columns, cells, home)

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
