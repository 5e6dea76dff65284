from collections.abc import Callable, Sequence
from typing import Literal

from game import Card

class Deepening:
    at_least: int
    @property
    def nodes(self) -> int: ...
    def __init__(
        self,
        columns: Sequence[Sequence[Card]],
        cells: Sequence[Card | None],
        home: Sequence[int],
        most_bytes: int,
        seconds: float,
        stop: Callable[[], bool] | None,
    ) -> None: ...
    def turn_to(
        self, columns: Sequence[Sequence[Card]], cells: Sequence[Card | None], home: Sequence[int]
    ) -> None: ...
    def deepen(self, nodes: int) -> str | Literal[False] | None: ...
