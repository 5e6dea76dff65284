"""Which moves are legal, and why the others are not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from game.cards import ACE, BLACK_SUITS, RANK_NAMES, RED_SUITS, Card
from game.errors import IllegalMove
from game.moves import CELLS, COLUMNS, HOME, Move

if TYPE_CHECKING:
    from game.position import Position

Run = tuple[Card, ...]


def is_safe(card: Card, home: Sequence[int]) -> bool:
    """Whether `card` goes home by itself: it is next, and no card could still need it."""
    if home[card.suit] != card.rank - 1:
        return False
    other_colour = BLACK_SUITS if card.is_red else RED_SUITS
    return card.rank <= 2 or all(home[suit] >= card.rank - 1 for suit in other_colour)


def run_limit(position: Position, *, into_empty_column: bool = False) -> int:
    """How many cards may move as one."""
    spare_columns = position.columns.count(()) - into_empty_column
    return (position.cells.count(None) + 1) << spare_columns


def run_at_end(column: Sequence[Card]) -> Run:
    """The cards that fall in rank and alternate in colour at the end of a column."""
    start = len(column) - 1
    while start > 0 and column[start].builds_on(column[start - 1]):
        start -= 1
    return tuple(column[start:])


def cards_moved(position: Position, move: Move) -> Run:
    """The cards that `move` carries, or `IllegalMove`."""
    run = _free_cards(position, move.source)
    if move.source == move.target:
        raise IllegalMove(f"The {run[-1].name} is already there.")
    if move.target in COLUMNS:
        column = position.columns[COLUMNS.index(move.target)]
        if not column:
            return _into_empty_column(position, run, move.count)
        if move.count == 1:
            return _onto_card(position, run, column[-1])
    if move.count != 1:
        raise IllegalMove("A number of cards can be given only for a move into an empty column.")
    if move.target == HOME:
        _check_next_home(position, run[-1])
    elif (occupant := _card_in_cell(position, move.target)) is not None:
        raise IllegalMove(f"That cell already holds the {occupant.name}.")
    return run[-1:]


def legal_moves(position: Position) -> Iterator[Move]:
    cells = dict(zip(CELLS, position.cells, strict=False))
    columns = dict(zip(COLUMNS, position.columns, strict=True))
    runs = {name: run_at_end(column) for name, column in columns.items() if column}
    runs |= {name: (card,) for name, card in cells.items() if card is not None}

    for source, run in runs.items():
        for target, column in columns.items():
            if not column:
                most = min(len(run), run_limit(position, into_empty_column=True))
                yield from (Move(source, target, count) for count in range(1, most + 1))
            elif 0 < len(_part_that_builds(run, column[-1])) <= run_limit(position):
                yield Move(source, target)
        yield from (Move(source, target) for target, card in cells.items() if card is None)
        if position.home[run[-1].suit] == run[-1].rank - 1:
            yield Move(source, HOME)


def _free_cards(position: Position, source: str) -> Run:
    if source in COLUMNS:
        if run := run_at_end(position.columns[COLUMNS.index(source)]):
            return run
        raise IllegalMove(f"Column {source} is empty.")
    if (card := _card_in_cell(position, source)) is None:
        raise IllegalMove("That cell is empty.")
    return (card,)


def _card_in_cell(position: Position, name: str) -> Card | None:
    if CELLS.index(name) >= len(position.cells):
        raise IllegalMove(f"This table has no cell {name}.")
    return position.cells[CELLS.index(name)]


def _check_next_home(position: Position, card: Card) -> None:
    wanted = Card(position.home[card.suit] + 1, card.suit)
    if card != wanted:
        raise IllegalMove(f"The {wanted.name} must go home before the {card.name}.")


def _part_that_builds(run: Run, base: Card) -> Run:
    count = base.rank - run[-1].rank
    return run[-count:] if 0 < count <= len(run) and run[-count].builds_on(base) else ()


def _onto_card(position: Position, run: Run, base: Card) -> Run:
    if cards := _part_that_builds(run, base):
        return _within_limit(cards, run_limit(position))
    if base.rank == ACE:
        raise IllegalMove(f"No card goes on the {base.name}.")
    colour = "black" if base.is_red else "red"
    raise IllegalMove(f"Only a {colour} {RANK_NAMES[base.rank - 2]} goes on the {base.name}.")


def _into_empty_column(position: Position, run: Run, count: int) -> Run:
    if count > len(run):
        raise IllegalMove("Cards move together only in falling order and alternating colours.")
    return _within_limit(run[-count:], run_limit(position, into_empty_column=True))


def _within_limit(cards: Run, limit: int) -> Run:
    if len(cards) > limit:
        room = "1 card" if limit == 1 else f"{limit} cards"
        raise IllegalMove(f"There is room to move {room}, and that run has {len(cards)}.")
    return cards
