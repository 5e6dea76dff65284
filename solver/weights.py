"""What makes a position look far from won. `benchmarks/tune.py` found the numbers."""

import random
from typing import NamedTuple


class Weights(NamedTuple):
    card_out: float
    """A card not home."""
    break_rising: float
    """A card on one of lower rank; `break_rise` more for each rank between them."""
    break_rise: float
    break_suited: float
    """More still if that card is of its own suit."""
    break_level: float
    """A card on one of its own rank."""
    break_falling: float
    """A card on a higher one that it does not build on; `break_fall` more a rank."""
    break_fall: float
    burying: float
    """A card anywhere above a lower rank; more by the gap, and the lower that rank is."""
    burying_gap: float
    burying_low: float
    covering: float
    """A card above a foundation's next card; less for each rank by which that suit leads."""
    covering_decay: float
    lead: float
    """A card home above the lowest foundation."""
    cell: float
    """A used cell; `cell_rank` more for each rank of its card."""
    cell_rank: float
    column: float
    """A used column; `column_rank` more for each rank that its base is below a king."""
    column_rank: float
    no_room: float
    """No free cell and no empty column."""
    little_room: float
    """Divided by the square of the number of free cells and empty columns."""
    no_empty_column: float
    move: float
    """A move made. The higher, the shorter the line and the longer the search."""

    def shaken(self, seed: int, by: float) -> "Weights":
        """These weights, each off by up to a share `by`: another taste in positions."""
        chance = random.Random(seed)
        return Weights(*(weight * (1 + by * (2 * chance.random() - 1)) for weight in self))


QUICK = Weights(29, 17, 0.3, 2, 20, 20, 0, 4, 0, 0, 4, 0.8, 1, 24, 0, 12, 2, 34, 17, 0, 11)
THRIFTY = QUICK
