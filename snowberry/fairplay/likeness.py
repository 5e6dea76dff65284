"""Telling a position that came from a deal, however it was disguised."""

import itertools

from game import Card, Position

SHORTEST_MATCH = 3
"""Shorter ones are common by chance."""
TELLING_CARDS = 13


def comes_from(position: Position, layout: Position) -> bool:
    """Compares ranks alone, in any order of columns, so that swapping either hides nothing."""
    matches = (
        max(_as_dealt(column, dealt) for dealt in layout.columns) for column in position.columns
    )
    return sum(cards for cards in matches if cards >= SHORTEST_MATCH) >= TELLING_CARDS


def looks_the_same(position: Position, other: Position) -> bool:
    """Compares late positions, in which little lies as it was dealt. All endings look alike."""
    ranks = _ranks(position)
    return sum(map(len, ranks)) >= TELLING_CARDS and ranks == _ranks(other)


def buried_ranks(position: Position) -> list[str]:
    """Returns, for each column, the ranks that a copy of it must begin with."""
    return [
        "".join(f"{card.rank:x}" for card in column[:SHORTEST_MATCH]) for column in position.columns
    ]


def _ranks(position: Position) -> list[list[int]]:
    return sorted([card.rank for card in column] for column in position.columns)


def _as_dealt(column: tuple[Card, ...], dealt: tuple[Card, ...]) -> int:
    pairs = zip(column, dealt, strict=False)
    return len(list(itertools.takewhile(lambda pair: pair[0].rank == pair[1].rank, pairs)))
