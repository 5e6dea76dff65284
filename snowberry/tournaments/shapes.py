from snowberry.platform.api.shapes import Instant, Shape
from snowberry.players.zones import Zone
from snowberry.races.shapes import RaceChanges, RaceHeading, RaceSettings
from solver.analysis.difficulty import Level


class NewTournament(RaceSettings):
    starts_at: Instant
    weekly_in: Zone | None = None
    """A time zone, such as `Europe/Oslo`: it then comes each week, at the same hour there."""


class TournamentChanges(RaceChanges):
    weekly: bool = False
    """Change all of its weeks that have not begun. A week that is moved alone leaves the series."""


class Cancelling(Shape):
    weekly: bool = False
    """Also cancel every other week of it that has not begun."""


class Tournament(RaceHeading):
    league_name: str | None
    level: Level | None
    weekly: bool
    """Only the next of a league's weekly tournament is among a list's `results`."""
    joined: bool


class Tournaments(Shape):
    results: list[Tournament]
    """Those under way or to come, the soonest first."""
    calendar: str
    """The address of their feed. A league's is the caller's own, and needs no cookie."""


class LeagueTournaments(Tournaments):
    later: list[Tournament]
    """The other weeks that have been made of its weekly tournaments, the soonest first."""
    finished: list[Tournament]
    """The last three that were played, the latest first."""


class CalendarKey(Shape):
    key: str = ""
    """The key in the address that the list of tournaments gives."""


class CalendarQuery(CalendarKey):
    language: str | None = None
    """Such as `de`. One that the site does not have is ignored."""
