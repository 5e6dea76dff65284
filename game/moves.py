"""Moves and lines, in FreeCell's standard notation."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from game.errors import MalformedMove, quoted
from game.phrases import phrase

COLUMNS = "12345678"
CELLS = "abcd"
HOME = "h"

_NOTATION = re.compile(r"([1-8a-d])([1-8a-dh])(?:v([2-9a-d]))?")
NOT_A_MOVE = phrase("{text} is not a move. Write where from, then where to: 3a, b7, 5h, 37v3.")


@dataclass(frozen=True, slots=True)
class Move:
    """From a column (`1` to `8`) or cell (`a` to `d`) to a column, a cell or home (`h`).

    `count` is above 1 only for a run going into an empty column. Onto a card, the cards
    themselves decide how many move.
    """

    source: str
    target: str
    count: int = 1

    @staticmethod
    def parse(text: str) -> Move:
        """Read `3a`, `b7`, `5h` or `37v3`."""
        match = _NOTATION.fullmatch(text)
        if match is None:
            raise MalformedMove(phrase(NOT_A_MOVE, text=quoted(text)))
        source, target, count = match.groups()
        return Move(source, target, int(count or "1", 16))

    def __str__(self) -> str:
        return self.source + self.target + (f"v{self.count:x}" if self.count > 1 else "")

    def __repr__(self) -> str:
        return f"Move('{self}')"


Line = tuple[Move, ...]


def parse_line(text: str) -> Line:
    return tuple(Move.parse(word) for word in text.split())


def format_line(line: Iterable[Move]) -> str:
    return " ".join(map(str, line))
