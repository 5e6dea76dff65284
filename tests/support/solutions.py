"""A board and moves that make the search for a solution's meaning go back again and again."""

import itertools

LONG_RUNS = """\
Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: AS 2S AH 2H KS QH JS TH 9S 8H 7S 6H 5S 4H 3S
: AC 2C AD 2D KC QD JC TD 9C 8D 7C 6D 5C 4D 3C
: KH QS JH TS 9H 8S 7H 6S 5H 4S 3H
: KD QC JD TC 9D 8C 7D 6C 5D 4C 3D
"""


def ambiguous_moves(count: int) -> str:
    """Four runs go to the empty columns and back, and can do so in parts of any size."""
    moves = itertools.cycle(["35", "46", "17", "28", "71", "82", "53", "64", "35", "53"])
    return " ".join(itertools.islice(moves, count))
