import datetime as dt
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from snowberry.challenges.shapes import ListedChallenge
from snowberry.daily.shapes import Period
from snowberry.games.shapes import CellsQuery, Game, HistoryQuery, WayLabel
from snowberry.platform.api.shapes import Shape, ShapeWithDefaults
from snowberry.progress.pace import Verdict
from snowberry.races.shapes import RaceSummary
from solver.analysis.mistakes import Fault
from solver.analysis.puzzles import Theme

Sort = Literal["newest", "fastest", "nearest_par", "most_accurate", "least_accurate"]
Side = Literal["sent", "received"]


class EntriesQuery(HistoryQuery):
    sort: Sort = "newest"
    """Each order lists only the games that have its figure."""
    worth_reviewing: bool = False
    challenge: Side | None = None
    deal_of: UUID | None = None
    """Lists one's tries at the deal of this game of one's own."""


class DayRank(Shape):
    date: dt.date
    rank: int
    of: int


class HistoryEntry(Shape):
    game: Game
    tries: int
    """How many games one has played of its deal, this one included."""
    worth_reviewing: bool
    """A recent game that threw a win away or was far below one's usual accuracy, until reviewed."""
    day: DayRank | None
    """Its place by time on the day's public leaderboard."""
    race: RaceSummary | None
    sent: ListedChallenge | None
    """The challenge that was made of it."""
    received: ListedChallenge | None
    """The challenge that it answers."""


class HistoryEntries(Shape):
    results: list[HistoryEntry]
    next: str | None


class ProgressQuery(CellsQuery):
    by: Period = "week"
    kind: WayLabel | None = None
    until: Annotated[dt.date, Field(ge=dt.date(2000, 1, 1), le=dt.date(9000, 1, 1))] | None = None
    """A date in the last week or month to give. It is today unless it is given."""


class PeriodFigures(Shape):
    """The games that ended in a week or a month. Past `won`, it describes up to the latest 100."""

    starts_on: dt.date
    games: int
    won: int
    left: int
    """These can still be won without help, so nothing is told of their mistakes."""
    time_ms: int | None
    """The median win at a first try and without help, allowing for each deal or day's field."""
    moves_over_par: float | None
    """This and `accuracy` are means over wins without help."""
    accuracy: int | None
    never_lost: float | None
    """The share of games that were wins in which no move threw the win away."""
    playing_ms: int | None
    """This and the next two are medians over wins."""
    thinking_ms: int | None
    wasted_ms: int | None


class Pace(Shape):
    starts_on: dt.date
    """The time from here on is compared with the time before."""
    verdict: Verdict
    """It is `unclear` unless luck would seldom give such a difference."""
    ratio: float
    """Its time, as a multiple of the earlier period's."""


class CostlyHabit(Shape):
    mistake: Fault
    name: str
    rule: str
    games_lost: int
    """It lost these for good."""
    moves_lost: int
    """It added these to wins."""
    game: UUID
    """It cost most here."""
    seq: int
    """Of that game just after the mistake."""
    lesson_name: str
    theme: Theme


class NextStep(Shape):
    kind: Literal["lesson", "drill", "game", "theme"]
    title: str
    reason: str
    page: str


class Advice(Shape):
    next_step: NextStep | None
    """Null until a game has ended."""


class ProgressReport(ShapeWithDefaults):
    periods: list[PeriodFigures] = []
    """Up to twelve, oldest first, and none from before the first game."""
    earlier: dt.date | None = None
    """The `until` that gives the periods before these, if they have games."""
    later: dt.date | None = None
    pace: Pace | None = None
    """Of the last period, or else the one before. Null if there are too few wins to compare."""
    trend: Pace | None = None
    """Of the later half of the periods against the earlier. Null unless the change is clear."""
    graded: int = 0
    """`habits` come from this many of the latest games of those periods, up to 100."""
    habits: list[CostlyHabit] = []
    """The costliest first."""
    next_step: NextStep | None = None
