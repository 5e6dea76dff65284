import datetime as dt
from typing import Literal

from snowberry.climbs.shapes import ClimbUnderWay
from snowberry.daily.shapes import Daily, Streak
from snowberry.entry.ways_in import WayIn
from snowberry.games.shapes import Game
from snowberry.leagues.shapes import LeagueToday
from snowberry.platform.api.shapes import Shape, ShapeWithDefaults
from snowberry.races.shapes import NextRace
from snowberry.rankings.shapes import Rating, RatingChange
from solver.analysis.difficulty import Level

Feat = Literal[
    "first_win",
    "hundred_wins",
    "expert",
    "no_undo",
    "two_cells",
    "perfect",
    "swift",
    "week",
    "month",
    "first_place",
    "race",
    "champion",
    "climb",
    "rating",
    "puzzle_rating",
]


class Badge(Shape):
    code: Feat
    earned: bool
    reached: int
    """How far the player has come, and at most `goal`."""
    goal: int


class LevelRecord(ShapeWithDefaults):
    level: Level
    played: int = 0
    won: int = 0
    best_ms: int | None = None
    """Without help, and at the first try of a deal."""


class RatingRecord(Rating):
    results: int
    best: int | None
    """The highest that it has been while not provisional."""
    history: list[RatingChange]
    """The latest hundred changes, oldest first."""


class Podiums(Shape):
    first: int
    second: int
    third: int

    @classmethod
    def of(cls, counts: list[int]) -> "Podiums":
        return cls(**dict(zip(cls.model_fields, counts, strict=True)))


class HeadToHead(Shape):
    """How often the caller finished ahead of the player, in the caller's latest rated results."""

    ahead: int
    behind: int
    tied: int


class Profile(Shape):
    name: str
    simulated: bool
    hidden: bool
    joined: dt.date
    rating: RatingRecord | None
    """Null before the first rated result."""
    puzzle_rating: RatingRecord | None
    best_climb: int
    played: int
    won: int
    perfect_games: int
    daily_streak: Streak
    podiums: Podiums
    """On the public leaderboards of dailies, by time, as they stood at the close."""
    race_podiums: Podiums
    """In races without computers, and with someone behind."""
    levels: list[LevelRecord]
    badges: list[Badge]
    ornaments: list[str]
    """The months, as 2026-12, of which the player has won every daily, the latest first."""
    head_to_head: HeadToHead | None
    """Null for a guest, and on one's own profile."""
    counting: bool
    """Older games are still being counted. Ask again in a moment."""


class Glance(ShapeWithDefaults):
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
    announcement: str | None = None
    """The host's latest, for a week. It is plain text."""
    ways_to_add: list[WayIn] | None = None
    """Set when it is time to ask for a second way in. It is empty if the account has two."""
