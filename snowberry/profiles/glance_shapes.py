from datetime import datetime
from uuid import UUID

from snowberry.daily.shapes import Daily
from snowberry.platform.api.shapes import Full, Shape
from snowberry.play.shapes import Game
from snowberry.races.models import State


class MateToday(Shape):
    name: str
    simulated: bool
    has_won: bool
    has_resigned: bool


class LeagueToday(Shape):
    id: UUID
    name: str
    others: int
    """Its members, without oneself."""
    started: int
    """How many of those have started today's deal."""
    latest: list[MateToday]
    """The last few to start."""


class ClimbUnderWay(Shape):
    id: UUID
    length: int


class NextRace(Shape):
    id: UUID
    title: str
    state: State
    starts_at: datetime | None
    ends_at: datetime | None
    joined: bool = False


class Glance(Full):
    daily: Daily
    games: list[Game] = []
    """The casual games in play that have a move, the last played first."""
    leagues: list[LeagueToday] = []
    """Up to three."""
    climb: ClimbUnderWay | None = None
    race: NextRace | None = None
    """The soonest that one has yet to finish, or could join in a league."""
    tournament: NextRace | None = None
    """The site's soonest public one that one has not joined."""
    drills_due: int = 0
