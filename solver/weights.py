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

    def perturbed(self, seed: int, by: float) -> "Weights":
        """These weights, each off by up to a share `by`, to send a search another way."""
        chance = random.Random(seed)
        return Weights(*(weight * (1 + by * (2 * chance.random() - 1)) for weight in self))


# Each column is a set of weights: five for best-first search, then one for beam search.
# fmt: off
_TUNED = {
    "card_out":        ( 20.99,  -4.25,  20.68,   1.81,  13.12,  -3.04),
    "break_rising":    ( 44.19,  49.11,  27.90,  59.62,  31.23,  56.16),
    "break_rise":      ( -2.20,  -1.81,   0.93,  -1.58,   0.21,  -2.43),
    "break_suited":    ( -6.80,  14.71,   1.89,  -7.55,   1.28,  -0.17),
    "break_level":     ( 33.78,  44.58,  33.76,  50.03,  34.08,  42.30),
    "break_falling":   ( 35.87,  68.74,  43.18,  42.77,  66.96,  50.70),
    "break_fall":      ( -0.02,  -1.24,  -0.39,  -1.84,   2.17,   0.54),
    "burying":         ( 10.45,  15.04,   7.17,  22.24,  11.61,   5.87),
    "burying_gap":     ( -0.11,   0.45,   1.74,   0.88,   1.40,   2.28),
    "burying_low":     ( -0.47,  -1.04,  -0.46,  -1.64,  -1.40,  -0.25),
    "covering":        ( 10.00,   5.01,  19.94,  -0.06,   8.01,  12.94),
    "covering_decay":  (  0.66,   0.79,   0.74,   0.40,   0.50,   0.41),
    "lead":            (  3.39,  11.89,   6.44,   3.71,   1.88,  12.28),
    "cell":            ( 37.30,  47.90,  34.73,  33.85,  31.90,  29.37),
    "cell_rank":       (  0.14,   0.81,  -0.07,   1.28,  -0.42,   2.04),
    "column":          ( 25.01,  34.67,  12.13,  39.35,  17.88,  33.73),
    "column_rank":     (  3.10,   3.68,   3.81,  -0.12,   4.08,   2.78),
    "no_room":         ( 30.01,  34.50,  78.00,  39.56,  62.21,  62.10),
    "little_room":     ( 11.81,  24.22,  30.56,  13.02,  31.54,  30.48),
    "no_empty_column": ( -5.42,   5.06,  17.30,  14.42,   0.85,   5.32),
    "move":            ( 21.20,  27.64,  23.15,  23.68,  27.55,  14.94),
}
# fmt: on
_SETS = [
    Weights(**dict(zip(_TUNED, each, strict=True))) for each in zip(*_TUNED.values(), strict=True)
]

BEST_FIRST_WEIGHTS = _SETS[:-1]
"""For finding any win in few positions. Each is tuned on the deals that those before it miss."""

BEAM_WEIGHTS = _SETS[-1]
"""For a beam search after a short line."""
