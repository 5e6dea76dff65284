from collections.abc import Sequence

from game import Card

class Walk:
    def __init__(
        self,
        columns: Sequence[Sequence[Card]],
        cells: Sequence[Card | None],
        home: Sequence[int],
        most_positions: int,
        most_moves: int,
    ) -> None: ...
    @property
    def positions(self) -> int: ...
    @property
    def moves(self) -> int: ...
    @property
    def is_whole(self) -> bool: ...
    @property
    def uncovered_cards(self) -> list[int]: ...
    @property
    def soonest_home(self) -> list[int | None]: ...
    @property
    def soonest_free_cell(self) -> int | None: ...
    @property
    def soonest_empty_column(self) -> int | None: ...
