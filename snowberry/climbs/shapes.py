from datetime import datetime
from typing import Literal
from uuid import UUID

from snowberry.games.shapes import Game
from snowberry.platform.api.shapes import Shape
from solver.analysis.difficulty import Level

List = Literal["under_way", "month", "ever"]


class ClimbRecord(Shape):
    id: UUID
    length: int
    """How many deals it has won."""
    started_at: datetime
    ended_at: datetime | None
    """Null while it is under way."""


class Climb(ClimbRecord):
    game: Game
    """Its last: in play, won with the next not yet dealt, or the one that ended it."""
    rung: int
    """Which of its deals that is, from 1."""
    held: bool
    """One of its wins is held or has no rank, so the lists count only those before it."""


class ClimbWithGames(ClimbRecord):
    games: list[UUID]
    """In the order played."""


class EarlierClimb(ClimbRecord):
    last_game: UUID


class Stage(Shape):
    level: Level
    first_rung: int


class Climbing(Shape):
    latest: Climb | None
    """The one under way, or else the last to end."""
    earlier: list[EarlierClimb]
    """Up to ten others, the last to end first."""
    best: int
    """The greatest length. As on the lists, a climb counts only up to a held win."""
    to_beat: int
    """The same among all but the latest."""
    stages: list[Stage]


class ClimbRow(Shape):
    rank: int
    player: str
    simulated: bool
    length: int
    reached_at: datetime


class ClimbStandings(Shape):
    results: list[ClimbRow]
    next: None = None
    me: ClimbRow | None


class ListQuery(Shape):
    of: List = "under_way"


class ClimbUnderWay(Shape):
    id: UUID
    length: int
