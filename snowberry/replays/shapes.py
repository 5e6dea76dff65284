from typing import Literal

from snowberry.coach.shapes import TimeSpent
from snowberry.games.replays import Replay
from snowberry.platform.api.shapes import Shape

Role = Literal["challenge", "race", "leader", "mate", "median", "mine", "shortest"]


class GradedReplay(Replay):
    mine: bool
    needed: list[int | Literal["lost", "unknown"]] = []
    """The shortest win found at each seq, from 0. Empty until graded, and where it would help."""
    time: TimeSpent | None = None
    """For a win, whenever `needed` is given."""


class Comparison(Shape):
    id: str
    """A game's id, or `shortest`."""
    role: Role
    player: str
    rank: int | None = None
    """On the day's leaderboard, for the leader and the median: each is the nearest on show."""
    won: bool
    elapsed_ms: int | None
    moves: int


class Comparisons(Shape):
    results: list[Comparison]
    next: None = None
