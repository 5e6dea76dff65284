from collections.abc import Callable, Sequence
from typing import Literal

from game import Card
from solver.weights import Weights

class Heuristic:
    def __init__(self, weights: Weights) -> None: ...
    def along(
        self,
        columns: Sequence[Sequence[Card]],
        cells: Sequence[Card | None],
        home: Sequence[int],
        line: str,
        straying: int,
    ) -> Heuristic: ...

class Search:
    @property
    def nodes(self) -> int: ...
    @property
    def is_spent(self) -> bool: ...
    def __init__(
        self,
        columns: Sequence[Sequence[Card]],
        cells: Sequence[Card | None],
        home: Sequence[int],
        most_bytes: int,
        seconds: float,
        stop: Callable[[], bool] | None,
    ) -> None: ...
    def best_first(self, heuristic: Heuristic, nodes: int) -> str | Literal[False] | None: ...
    def beam(self, heuristic: Heuristic, width: int, most_moves: int) -> str | None: ...
