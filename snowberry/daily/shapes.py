import datetime as dt
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from snowberry.games.shapes import Position, Standing, Status
from snowberry.platform.api.paging import PageQuery
from snowberry.platform.api.shapes import Histogram, Shape, ShapeWithDefaults, YearAndMonth
from snowberry.rankings.shapes import RatingChange
from solver.analysis.difficulty import Level

Order = Literal["time", "moves"]
Period = Literal["week", "month"]
DayResult = Literal[
    "won", "assisted", "removed", "unfinished", "resigned", "missed", "open", "before_joining"
]


class Streak(Shape):
    current: int
    best: int


class Attempt(Shape):
    game: UUID
    status: Status
    final: bool
    standing: Standing | None
    relaxed: bool
    elapsed_ms: int
    moves: int
    perfect: bool
    rank: int | None
    """By time, on the public board."""
    percentile: int | None
    """The share of the other ranked players who were slower."""


class NewAttempt(Shape):
    relaxed: bool = False
    """It is played without the clock: it keeps the streak, and is neither ranked nor rated."""


class OpenDay(Shape):
    date: dt.date
    closes_at: dt.datetime
    game: UUID | None
    """One's unfinished game of it."""


class Daily(Shape):
    date: dt.date
    closes_at: dt.datetime
    next_at: dt.datetime
    """When the next date begins in the reader's zone."""
    closed: bool
    level: Level
    deal: str | None
    """Null until the day closes."""
    par: int | None
    """The length of the shortest line found. Told after one's own game, or the close."""
    par_proved: bool
    started: int
    ranked: int
    times: Histogram
    attempt: Attempt | None
    unfinished: UUID | None
    """One's game of the day before, if it can still be finished."""
    still_open: list[OpenDay]
    """What an account can still win in time: earlier dates, and any later one that it has begun."""
    streak: Streak | None
    rating: RatingChange | None
    """What a closed day did to one's rating. For an open day, one's latest change."""


class Row(Shape):
    rank: int
    player: str
    elapsed_ms: int
    moves: int
    perfect: bool
    simulated: bool
    game: UUID | None
    """Set when the reader can watch it."""
    win: UUID
    """Its game, by which it is reported."""
    watchable: bool
    """Its player lets it be watched, by those to whom the day is revealed."""
    new_account: bool
    """The account was made less than a week before this date."""


class Leaderboard(Shape):
    results: list[Row]
    next: str | None
    me: Row | None
    closes_at: dt.datetime
    revealed: bool
    """The reader has finished the deal, or the day has closed."""


class LiveLeaderboard(ShapeWithDefaults):
    type: Literal["leaderboard"] = "leaderboard"
    results: list[Row]
    started: int
    ranked: int
    has_regulars: bool = False
    """Enough regulars have won for a board of their own."""
    rated: bool = False
    """Whether the `rating` of the day's route has been worked out: a closed day's own, or for an
    open day that of the last to close. When this turns true, read the day again."""


class LeaderboardQuery(PageQuery):
    by: Order = "time"
    regulars: bool = False
    """Only accounts that are not new, and have five rated results."""


class StandingsRow(Shape):
    rank: int
    player: str
    wins: int
    total_ms: int
    simulated: bool


class Standings(Shape):
    since: dt.date
    until: dt.date
    results: list[StandingsRow]
    next: None = None
    me: StandingsRow | None
    first_day: dt.date | None
    """That of the first daily. No period before it has standings."""


class StandingsQuery(Shape):
    period: Period = "week"
    on: Annotated[dt.date, Field(ge=dt.date(2000, 1, 1), le=dt.date(9000, 1, 1))] | None = None


class CalendarDay(Shape):
    date: dt.date
    level: Level
    closed: bool
    result: DayResult
    won_later: bool
    """Its deal was won only after the close, which does not mend the daily streak."""


class Month(Shape):
    month: str
    days: list[CalendarDay]
    """Only those that have had a daily."""
    missing: list[dt.date]
    """Those of them whose deal is still to be won. A win after the close will do."""
    completed: bool
    """Every deal of the month is won, which earns its ornament."""
    has_ornament: bool
    """This is false if the site opened with under a week of the month left."""
    first_day: dt.date | None


class Calendar(Month):
    streak: Streak


class CalendarQuery(Shape):
    month: YearAndMonth | None = None


class Opening(Shape):
    move: str
    text: str
    played: int
    won: int
    median_ms: int | None


class Trap(ShapeWithDefaults):
    text: str
    caught: int
    """How many made it when it left no win, whether or not they then took it back."""
    won: int | None = None
    """How many of those went back and won. Null in frozen findings."""
    line: list[str]
    """From the deal, ending in the losing move as one player made it."""


class Findings(ShapeWithDefaults):
    started: int
    won: int
    """The wins whose standing is now `ranked`, `assisted` or `unranked`."""
    sampled: int
    """How many games the openings and the trap were counted from."""
    openings: list[Opening]
    trap: Trap | None


class PostMortem(Shape):
    status: Literal["pending", "done"]
    findings: Findings | None
    """An open day has them even while `pending`, without the moves of the latest games."""
    start: Position
    par_line: list[str]
    par_proved: bool
