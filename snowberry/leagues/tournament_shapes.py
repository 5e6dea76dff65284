from typing import Annotated

from pydantic import AfterValidator, Field

from snowberry.platform.api.shapes import Shape
from snowberry.play.shapes import Instant
from snowberry.races.shapes import RaceHeading, RaceTerms
from snowberry.timetable import zone_named

Zone = Annotated[str, Field(max_length=64), AfterValidator(lambda name: zone_named(name).key)]


class NewTournament(RaceTerms):
    starts_at: Instant
    weekly_in: Zone | None = None
    """A time zone, such as `Europe/Oslo`: it then comes each week, at the same hour there."""


class Cancelling(Shape):
    weekly: bool = False
    """Also every other week of it that has not begun."""


class Tournament(RaceHeading):
    league_name: str | None
    weekly: bool
    """Only the next of a league's weekly tournament is listed."""
    joined: bool


class Tournaments(Shape):
    results: list[Tournament]
    """Those under way or to come, the soonest first."""
    calendar: str
    """The address of their feed. A league's is the caller's own, and needs no cookie."""


class LeagueTournaments(Tournaments):
    finished: list[Tournament]
    """The last three that were played, the latest first."""


class CalendarKey(Shape):
    key: str = ""
    """As in the address that the league's list of tournaments gives."""
