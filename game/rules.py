"""The rules, each stated for just the cards that it concerns. `Position` applies them.

A move that breaks one raises `IllegalMove`, with the reason.
"""

from collections.abc import Sequence

from game.cards import ACE, BLACK_SUITS, RANK_NAMES, RED_SUITS, Card, the_card
from game.errors import IllegalMove
from game.phrases import phrase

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
    card, rank = the_card(base), RANK_NAMES[base.rank - 2]
    if base.rank == ACE:
        raise IllegalMove(phrase("No card goes on {card}.", card=card))
    if base.is_red:
        raise IllegalMove(phrase("Only a black {rank} goes on {card}.", rank=rank, card=card))
    raise IllegalMove(phrase("Only a red {rank} goes on {card}.", rank=rank, card=card))


def into_empty_column(run: Run, count: int, limit: int) -> Run:
    """An empty column takes any card, or as much of a run as the player chooses."""
    if count > len(run):
        raise IllegalMove(
            phrase("Cards move together only in falling order and alternating colours.")
        )
    return _within_limit(run[-count:], limit)


def into_cell(run: Run, occupant: Card | None) -> Run:
    """A cell holds any one card."""
    if occupant is not None:
        raise IllegalMove(phrase("That cell already holds {card}.", card=the_card(occupant)))
    return run[-1:]


def to_home(run: Run, home: Sequence[int]) -> Run:
    """Each suit goes home one card at a time, from the ace up."""
    card = run[-1]
    if not is_next_home(card, home):
        wanted, early = the_card(Card(home[card.suit] + 1, card.suit)), the_card(card)
        raise IllegalMove(phrase("{next} must go home before {card}.", next=wanted, card=early))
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
        room = phrase(("{count} card", "{count} cards"), count=limit)
        reason = phrase("There is room to move {room}, and that run has {length}.")
        raise IllegalMove(phrase(reason, room=room, length=len(cards)))
    return cards
