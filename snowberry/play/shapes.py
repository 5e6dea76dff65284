import functools
from datetime import date, datetime
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import Field, model_validator

from snowberry.platform.api.paging import PageQuery
from snowberry.platform.api.shapes import Error, Full, Histogram, Shape
from snowberry.play import models
from solver.analysis.difficulty import Level

MOST_IN_A_BATCH = 500
MOST_IN_A_GAME = 10_000

Kind = Literal["casual", "daily", "practice"]
Status = Literal["playing", "won", "abandoned"]
Standing = Literal["ranked", "assisted", "held", "late", "removed"]
Seq = Annotated[int, Field(ge=0, le=10**9)]


class Position(Shape):
    columns: list[list[str]]
    """Buried card first."""
    cells: list[str | None]
    home: dict[str, int]


class Game(Shape):
    id: UUID
    kind: Kind
    deal: str | None
    """Null while its day is open."""
    daily: date | None
    status: Status
    standing: Standing | None
    assisted: bool
    seq: int
    """How many actions are logged."""
    start: Position
    """As dealt, before settling."""
    line: list[str]
    """The moves that stand."""
    position: Position
    moves: int
    """Every move made, undone ones too."""
    elapsed_ms: int
    """Up to the last action: by the server's clock in a daily, else by the player's."""
    played_ms: int
    """The last action's `at`."""
    started_at: datetime
    shared: bool
    mine: bool
    player: str
    level: Level | None
    par: int | None
    """The length of the shortest line found. Told once the game is won."""


class Games(Shape):
    results: list[Game]
    next: str | None


class OutOfSync(Error):
    game: Game | None = None


class NewGame(Shape):
    deal: str | int | None = None
    pick: Literal["random", "winnable"] | None = None
    level: Level | None = None

    @model_validator(mode="after")
    def _is_one_choice(self) -> Self:
        if (self.deal is None) == (self.pick is None):
            raise ValueError("give either a deal or a pick.")
        if self.level and self.pick != "winnable":
            raise ValueError("a level goes only with a winnable pick.")
        return self


class Action(Shape):
    do: str
    """A move, `undo` or `restart`."""
    at: Annotated[int, Field(ge=0, le=10**12)]
    """Play time in ms since the game began. It never decreases."""


class Batch(Shape):
    seq: Seq
    """How many actions were logged before these."""
    actions: Annotated[list[Action], Field(max_length=MOST_IN_A_BATCH)]


class LoggedAction(Action):
    seq: int
    received_at: datetime


class Log(Shape):
    results: list[LoggedAction]
    next: None = None


class Sharing(Shape):
    shared: bool


class PracticeFrom(Shape):
    seq: Seq


class HistoryQuery(PageQuery):
    kind: Kind | None = None
    status: Status | None = None
    moved: bool = False
    since: date | None = None
    until: date | None = None
    utc_offset: Annotated[int, Field(ge=-900, le=900)] = 0


class TrendPoint(Shape):
    started_at: datetime
    won: bool
    elapsed_ms: int


class Statistics(Full):
    played: int = 0
    won: int = 0
    win_rate: float | None = None
    """From 0 to 1."""
    current_streak: int = 0
    best_streak: int = 0
    best_ms: int | None = None
    median_ms: int | None = None
    moves_over_par: float | None = None
    """The mean over wins."""
    unassisted_wins: int = 0
    trend: list[TrendPoint] = []
    """The last 100 decided games, oldest first."""
    times: Histogram | None = None


class Progress(Shape):
    at: int
    cards: int


class Ghost(Shape):
    name: str
    elapsed_ms: int
    home: list[Progress]
    """Each time in ms at which the number of cards home changed, with that number."""


@functools.lru_cache(maxsize=4096)
def _start_of(deal_id: str) -> Position:
    return Position(**models.layout_of(deal_id).to_json())


def game(row: models.Game, *, mine: bool = True) -> Game:
    fields: dict[str, Any] = {
        "deal": None if row.is_secret else row.deal_id,
        "standing": row.standing or None,
        "start": _start_of(row.deal_id),
        "line": row.line.split(),
        "mine": mine,
        "player": row.player.name,
        "level": row.deal.level or None,
        "par": row.deal.par if row.is_won else None,
    }
    # The remaining fields are the row's own.
    return Game.model_validate(vars(row) | fields)
