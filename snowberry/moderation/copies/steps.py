"""A line by its cards, without the moves that do nothing."""

from game import DECK, Card, Line, Position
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


def steps_of(start: Position, line: Line) -> Steps:
    """Leaves out circles, a stop on a card's way, and a card's trip away and back."""
    trail = start.settled().trail(line)
    kept: list[tuple[Card, _Place, _Place]] = []
    departures: set[tuple[Card, _Place]] = set()
    for index in onward(trail):
        position, move = trail[index], line[index]
        card, *carried = position.cards_moved(move)
        source = _place(position, move.source, lifted=1 + len(carried))
        target = _place(position, move.target, lifted=0)
        if kept and kept[-1][0] == card:
            source = kept.pop()[1]
        kept.append((card, source, target))
        if (card, target) in departures:
            left = next((n for n, each in enumerate(kept) if each[:2] == (card, target)), len(kept))
            kept[left:] = [each for each in kept[left:] if each[0] != card]
        departures.add((card, source))
    return bytes(dict.fromkeys(_step(card, target) for card, _, target in kept))


def _place(position: Position, name: str, lifted: int) -> _Place:
    """Returns what a card lies on there, once that many cards have been lifted."""
    if name not in COLUMNS:
        return _CELL if name in CELLS else _HOME
    column = position.columns[COLUMNS.index(name)]
    return column[-1 - lifted] if len(column) > lifted else _EMPTY_COLUMN


def _step(card: Card, target: _Place) -> int:
    place = _CARD + target.suit // 2 if isinstance(target, Card) else target
    return _MOVABLE[card] * _PLACES + place
