"""What can and cannot happen from a position, whatever is played."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from game import DECK, Card, Position
from solver.core.reach import Walk

MOST_POSITIONS = 200_000
_ANY_MOVES = 10_000


class Reach(NamedTuple):
    """The positions within `moves` moves. A "soonest" is None if none of them has it."""

    positions: int
    """The order of columns and of cells makes no difference."""
    moves: int | None
    """None if these are all the positions that can ever be reached."""
    uncovered: frozenset[Card]
    """Free or at home in at least one of them."""
    soonest_home: dict[Card, int | None]
    soonest_free_cell: int | None
    soonest_empty_column: int | None

    def rules_out(self, soonest: int | None, within: int) -> bool:
        """Says whether what takes `soonest` moves is proved impossible `within` so many."""
        if soonest is not None:
            return soonest > within
        return self.moves is None or self.moves >= within


def reach(position: Position, positions: int = MOST_POSITIONS, moves: int = _ANY_MOVES) -> Reach:
    """Looks up to `moves` moves ahead, or as far as that many `positions` go."""
    walk = Walk(position.columns, position.cells, position.home, positions, moves)
    return Reach(
        walk.positions,
        None if walk.is_whole else walk.moves,
        frozenset(DECK[number] for number in walk.uncovered_cards),
        dict(zip(DECK, walk.soonest_home, strict=True)),
        walk.soonest_free_cell,
        walk.soonest_empty_column,
    )


@dataclass(frozen=True, slots=True)
class DeadEnd:
    """Why a position is lost."""

    positions: int
    never_uncovered: tuple[str, ...]
    """Lowest first. Of all such cards, those at which a foundation stops, or else the lowest."""
    no_empty_column: bool
    no_free_cell: bool

    @staticmethod
    def of(position: Position, ahead: Reach) -> DeadEnd | None:
        """Returns None unless `ahead` shows all that can be reached, and no win among it."""
        never_home = [card for card in DECK if ahead.soonest_home[card] is None]
        if ahead.moves is not None or not never_home:
            return None
        stops = {card.suit: card for card in reversed(never_home)}.values()
        buried = [card for card in never_home if card not in ahead.uncovered]
        return DeadEnd(
            ahead.positions,
            tuple(map(str, [card for card in buried if card in stops] or buried[:1])),
            ahead.soonest_empty_column is None,
            bool(position.cells) and ahead.soonest_free_cell is None,
        )
