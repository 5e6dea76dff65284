"""A line by its cards, without the moves that do nothing."""

import itertools
from typing import NamedTuple

from game import DECK, Card, Line, Move, Position
from game.moves import CELLS, COLUMNS
from solver.analysis.choices import onward

Steps = bytes
"""A step is a card and what it went onto, as one byte. A line has each step once, in order."""

_HOME, _CELL, _EMPTY_COLUMN, _CARD = range(4)
_PLACES = 5
"""A card can lie on either of two others."""
_MOVABLE = {card: index for index, card in enumerate(DECK[4:])}
"""An ace goes home by itself."""
KINDS_OF_STEP = len(_MOVABLE) * _PLACES

_Place = Card | int


class _Trip(NamedTuple):
    card: Card
    source: _Place
    target: _Place


def steps_of(start: Position, line: Line) -> Steps:
    """Leaves out circles, a card's trips away and back, and a stop that it leaves at once."""
    trail = start.settled().trail(line)
    trips: list[_Trip] = []
    for index in onward(trail):
        trips.append(trip := _trip(trail[index], line[index]))
        own = [n for n, each in enumerate(trips) if each.card == trip.card]
        left = next((n for n in own if trips[n].source == trip.target), len(trips))
        trips[left:] = [each for each in trips[left:] if each.card != trip.card]
    in_a_row = itertools.groupby(trips, key=lambda trip: trip.card)
    return bytes(dict.fromkeys(_step(card, [*own][-1].target) for card, own in in_a_row))


def _trip(position: Position, move: Move) -> _Trip:
    cards = position.cards_moved(move)
    source = _place(position, move.source, lifted=len(cards))
    return _Trip(cards[0], source, _place(position, move.target, lifted=0))


def _place(position: Position, name: str, lifted: int) -> _Place:
    """Returns what a card lies on there, once that many cards have been lifted."""
    if name not in COLUMNS:
        return _CELL if name in CELLS else _HOME
    column = position.columns[COLUMNS.index(name)]
    return column[-1 - lifted] if len(column) > lifted else _EMPTY_COLUMN


def _step(card: Card, target: _Place) -> int:
    place = _CARD + target.suit // 2 if isinstance(target, Card) else target
    return _MOVABLE[card] * _PLACES + place
