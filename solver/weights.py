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


QUICK = (
    Weights(
        card_out=12.07,
        break_rising=38.61,
        break_rise=-1.34,
        break_suited=-5.44,
        break_level=31.78,
        break_falling=41.93,
        break_fall=-0.8,
        burying=11.24,
        burying_gap=0.01,
        burying_low=-0.74,
        covering=8.15,
        covering_decay=0.68,
        lead=5.37,
        cell=31.63,
        cell_rank=0.61,
        column=21.22,
        column_rank=2.22,
        no_room=46.95,
        little_room=18.52,
        no_empty_column=5.58,
        move=21.4,
    ),
)
"""For finding any win in few positions. Each is tuned on the deals that those before it miss."""

THRIFTY = Weights(
    card_out=-3.04,
    break_rising=56.16,
    break_rise=-2.43,
    break_suited=-0.17,
    break_level=42.3,
    break_falling=50.7,
    break_fall=0.54,
    burying=5.87,
    burying_gap=2.28,
    burying_low=-0.25,
    covering=12.94,
    covering_decay=0.41,
    lead=12.28,
    cell=29.37,
    cell_rank=2.04,
    column=33.73,
    column_rank=2.78,
    no_room=62.1,
    little_room=30.48,
    no_empty_column=5.32,
    move=14.94,
)
"""For a beam search after a short line."""
