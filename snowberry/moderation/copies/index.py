"""Finding the few lines of a deal that are nearest to a win, without reading the others.

A line's *place* is its number among the deal's lines. For each step, the index has a row of bits
that says which lines have it, so one operation on a row serves all the lines.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum

from snowberry.moderation.copies.steps import KINDS_OF_STEP, Steps

LINES_IN_A_PAGE = 1024
_LENGTH_ROWS = range(KINDS_OF_STEP, KINDS_OF_STEP + 8)
"""These hold the binary digits of how many kinds of step each line lacks."""


class Mark(IntEnum):
    """The rows that say what a line is. It can have several."""

    ANY = _LENGTH_ROWS.stop
    SOURCE = ANY + 1
    """A later win could have copied it."""
    TIMELESS = ANY + 2
    """So could an earlier win, since anyone can have the solver print it."""
    INDEPENDENT = ANY + 3
    """It is thought to copy nothing, and so shows how near chance comes."""


_ROWS = max(Mark) + 1


class Index:
    """A page is the rows of 1,024 lines, end to end. Only the last page ever changes."""

    def __init__(self, pages: Iterable[bytes] = ()) -> None:
        self.pages = list(pages)
        self._rows: dict[int, int] = {}

    def __len__(self) -> int:
        return self.marked(Mark.ANY).bit_length()

    def add(self, steps: Steps, marks: Iterable[Mark]) -> int:
        """Returns the line's place, which is in the last page."""
        place = len(self)
        bit = place % LINES_IN_A_PAGE
        page = self.pages.pop() if bit else b""
        numbers = [int.from_bytes(_part(page, row), "little") for row in range(_ROWS)]
        lacked = KINDS_OF_STEP - len(steps)
        digits = [row for digit, row in enumerate(_LENGTH_ROWS) if lacked >> digit & 1]
        for row in (*steps, *digits, Mark.ANY, *marks):
            numbers[row] |= 1 << bit
            if row in self._rows:
                self._rows[row] |= 1 << place
        self.pages.append(b"".join(each.to_bytes(bit // 8 + 1, "little") for each in numbers))
        return place

    def marked(self, mark: Mark) -> int:
        return self._row(mark)

    def nearness(self, steps: Steps) -> list[int]:
        """Returns the binary digits, lowest first, of a sum for each line.

        The sum is greater the fewer steps there are that only the line, or only `steps`, has.
        """
        digits = [*map(self._row, _LENGTH_ROWS), 0]
        for step in steps:
            carry, digit = self._row(step), 1  # A step in common counts twice.
            while carry:
                digits[digit], carry = digits[digit] ^ carry, digits[digit] & carry
                digit += 1
        return digits

    def _row(self, row: int) -> int:
        if row not in self._rows:
            parts = (_part(page, row) for page in self.pages)
            self._rows[row] = int.from_bytes(b"".join(parts), "little")
        return self._rows[row]


def greatest(digits: Sequence[int], among: int) -> Iterator[int]:
    """Yields the places in the row `among`, greatest sum first, and of equals the earliest."""
    while among:
        best = among
        for digit in reversed(digits):
            best = best & digit or best
        among ^= best
        while best:
            earliest = best & -best
            yield earliest.bit_length() - 1
            best ^= earliest


def _part(page: bytes, row: int) -> bytes:
    width = len(page) // _ROWS
    return page[row * width : (row + 1) * width]
