"""The rules, each stated for just the cards that it concerns. `Position` applies them.

A move that breaks one raises `IllegalMove`, with the reason.
"""

from collections.abc import Sequence

from game.cards import ACE, BLACK_SUITS, RANK_NAMES, RED_SUITS, Card
from game.errors import IllegalMove

Run = tuple[Card, ...]
"""Cards that fall in rank and alternate in colour, buried first."""


def run_at_end(column: Sequence[Card]) -> Run:
    """Only the run at the end of a column may move, in whole or in part."""
    start = len(column) - 1
    while start > 0 and column[start].builds_on(column[start - 1]):
        start -= 1
    return tuple(column[start:])


def run_limit(free_cells: int, spare_columns: int) -> int:
    """As many cards move at once as could move singly, by way of free cells and empty columns."""
    return (free_cells + 1) << spare_columns


def part_that_builds(run: Run, base: Card) -> Run:
    """The end of `run` that would lie on `base`, if any does."""
    count = base.rank - run[-1].rank
    return run[-count:] if 0 < count <= len(run) and run[-count].builds_on(base) else ()


def onto_card(run: Run, base: Card, limit: int) -> Run:
    """A card takes the next lower rank in the other colour, with whatever lies on that."""
    if cards := part_that_builds(run, base):
        return _within_limit(cards, limit)
    if base.rank == ACE:
        raise IllegalMove(f"No card goes on the {base.name}.")
    colour = "black" if base.is_red else "red"
    raise IllegalMove(f"Only a {colour} {RANK_NAMES[base.rank - 2]} goes on the {base.name}.")


def into_empty_column(run: Run, count: int, limit: int) -> Run:
    """An empty column takes any card, or as much of a run as the player chooses."""
    if count > len(run):
        raise IllegalMove("Cards move together only in falling order and alternating colours.")
    return _within_limit(run[-count:], limit)


def into_cell(run: Run, occupant: Card | None) -> Run:
    """A cell holds any one card."""
    if occupant is not None:
        raise IllegalMove(f"That cell already holds the {occupant.name}.")
    return run[-1:]


def to_home(run: Run, home: Sequence[int]) -> Run:
    """Each suit goes home one card at a time, from the ace up."""
    card = run[-1]
    if not is_next_home(card, home):
        wanted = Card(home[card.suit] + 1, card.suit)
        raise IllegalMove(f"The {wanted.name} must go home before the {card.name}.")
    return (card,)


def is_next_home(card: Card, home: Sequence[int]) -> bool:
    return home[card.suit] == card.rank - 1


def is_safe(card: Card, home: Sequence[int]) -> bool:
    """A card goes home by itself once it is next, and no card could still need to lie on it."""
    # `is_next_home`, written out: settling asks this of every free card after every move.
    if home[card.suit] != card.rank - 1:
        return False
    other_colour = BLACK_SUITS if card.is_red else RED_SUITS
    return card.rank <= 2 or all(home[suit] >= card.rank - 1 for suit in other_colour)


def _within_limit(cards: Run, limit: int) -> Run:
    if len(cards) > limit:
        room = "1 card" if limit == 1 else f"{limit} cards"
        raise IllegalMove(f"There is room to move {room}, and that run has {len(cards)}.")
    return cards
