import functools
from datetime import date, datetime
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from django.utils import timezone
from pydantic import Field, model_validator

import game as engine
from snowberry.deals.models import USUAL_CELLS
from snowberry.fairplay import secrecy
from snowberry.platform.api.paging import PageQuery
from snowberry.platform.api.shapes import Error, Histogram, Instant, Shape, ShapeWithDefaults
from snowberry.platform.wording import t
from snowberry.play import models
from snowberry.play.shapes import Action, Seq
from snowberry.play.ways import way_of
from solver.analysis.difficulty import Level

_UUID = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"

WayLabel = Annotated[str, Field(pattern="^[a-z]{1,8}$")]
Status = Literal["playing", "won", "abandoned"]
Standing = Literal["ranked", "assisted", "unranked", "held", "late", "removed"]
Outcome = Literal["won", "tried"]
Cells = Annotated[int, Field(ge=0, le=USUAL_CELLS)]


class Position(Shape):
    columns: list[list[str]]
    """Buried card first."""
    cells: list[str | None]
    home: dict[str, int]


class Terms(Shape):
    clock: Literal["player", "server"]
    """Whose time counts."""
    help: Literal["free", "unranks", "none"]
    undo: bool
    """Restart too."""
    ends_at: datetime | None
    in_statistics: bool
    """Whether its result counts in the player's statistics and win streak for its cells."""


class Game(Shape):
    id: UUID
    kind: WayLabel
    """A label, such as `casual`, `daily` or `practice`. What the game allows is in `terms`."""
    terms: Terms
    deal: str | None
    """Null while it is secret, and for a position that was given as a board."""
    daily: date | None
    status: Status
    final: bool
    """Resigned, out of time, or stuck without undo: `abandoned`, and takes no more actions."""
    timed_out: bool = False
    """It is final because its time ran out."""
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
    """Up to the last action, on the clock that counts."""
    played_ms: int
    """The last action's `at`."""
    started_at: datetime
    acted_at: datetime
    """When its last action arrived, or else its start."""
    shared: bool
    mine: bool
    player: str
    level: Level | None
    par: int | None
    """The length of the shortest line found. Told once the game is won."""
    par_proved: bool
    """No win is shorter than `par`."""
    perfect: bool
    """Won in a proved par, without undo or help."""
    accuracy: int | None
    """From 0 to 100. Null until it is graded, and for as long as knowing it would be help."""


class Games(Shape):
    results: list[Game]
    next: str | None


class OutOfSync(Error):
    game: Game | None = None


class Offline(Shape):
    """How a game began that a device dealt by itself, and sends later."""

    account: int | None
    """The id of the account that played it, or null for a guest. Nobody else can send it."""
    started_at: Instant
    """The server's time replaces one that is in the future, or over a year ago."""
    leaves: Annotated[list[UUID], Field(max_length=100)] = []
    """The games in play that its player left for it. No others are abandoned."""


class NewGame(Shape):
    id: UUID | None = None
    """One of the client's own making, with which sending this again is safe."""
    deal: str | int | None = None
    """Such as `42` or `ms-617`. Give one of `deal`, `pick` and `board`."""
    pick: Literal["random", "winnable"] | None = None
    """The server chooses the deal. A winnable one is proved with that many `cells`."""
    board: Annotated[str, Field(max_length=4000)] | None = None
    """A position as board text, to practise from."""
    level: Level | None = None
    """It goes only with a winnable pick and four cells."""
    cells: Cells = USUAL_CELLS
    offline: Offline | None = None

    @model_validator(mode="after")
    def _is_one_choice(self) -> Self:
        if [self.deal, self.pick, self.board].count(None) != 2:
            raise ValueError(t("Give one of a deal, a pick and a board."))
        if self.level and self.pick != "winnable":
            raise ValueError(t("A level goes only with a winnable pick."))
        if self.cells != USUAL_CELLS and self.board:
            raise ValueError(t("Cells go with a deal or a pick. A board shows its own."))
        if self.cells != USUAL_CELLS and self.level:
            raise ValueError(t("Levels are set against four cells, and go with no other count."))
        if self.offline and None in (self.id, self.deal):
            raise ValueError(t("A game dealt offline needs its id and its deal."))
        return self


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
    kind: WayLabel | None = None
    status: Status | None = None
    final: bool | None = None
    moved: bool = False
    started_from: Instant | None = None
    started_before: Instant | None = None
    with_practice: bool = False


class CellsQuery(Shape):
    cells: Cells = USUAL_CELLS


class GuestGamesQuery(Shape):
    unsent: Annotated[str, Field(pattern=f"^({_UUID}(,{_UUID}){{0,49}})?$")] = ""
    """Up to 50 ids, between commas, of games that have moves which the device has yet to send."""

    @property
    def unsent_ids(self) -> list[UUID]:
        return [UUID(each) for each in self.unsent.split(",") if each]


class LatestGuestGames(Shape):
    count: int
    """Of all the guest's games. Deals with no move count only if there is nothing else."""
    results: list[Game]


class NumbersQuery(CellsQuery):
    at: str = "1"


class Number(Shape):
    deal: str
    outcome: Outcome | None


class Numbers(Shape):
    results: list[Number]
    next: None = None


class ProvedDeal(Shape):
    deal: str
    cells: int
    level: Level | None
    """Null with fewer than four cells."""


class Pocket(Shape):
    results: list[ProvedDeal]
    next: None = None


class TrendPoint(ShapeWithDefaults):
    started_at: datetime
    won: bool
    elapsed_ms: int
    assisted: bool = False


class Statistics(ShapeWithDefaults):
    played: int = 0
    won: int = 0
    win_rate: float | None = None
    """From 0 to 1."""
    current_streak: int = 0
    best_streak: int = 0
    best_ms: int | None = None
    """The fastest win without help."""
    median_ms: int | None = None
    moves_over_par: float | None = None
    """The mean over wins."""
    unassisted_wins: int = 0
    trend: list[TrendPoint] = []
    """The last 100 results, oldest first. A game that was left and then won has two."""
    times: Histogram | None = None
    cells_played: list[int] = []
    """The counts of cells that the player has statistics for."""


class Progress(Shape):
    at: int
    cards: int


class Ghost(Shape):
    name: str
    elapsed_ms: int
    home: list[Progress]
    """Each time in ms at which the number of cards home changed, with that number."""


@functools.lru_cache(maxsize=4096)
def _shape_of(layout: engine.Position) -> Position:
    return Position(**layout.to_json())


def game(row: models.Game, *, mine: bool = True) -> Game:
    fields: dict[str, Any] = {
        "terms": vars(row),
        "deal": secrecy.number_of(row),
        "standing": row.standing or None,
        "start": _shape_of(row.start),
        "line": row.line.split(),
        "mine": mine,
        "player": row.player.name,
        "level": row.deal.level or None,
        "par": row.deal.par if row.is_won else None,
        "par_proved": row.is_won and row.deal.is_par_proved,
        "accuracy": None if row.status == models.Status.PLAYING else row.accuracy,
        "perfect": row.is_perfect and way_of(row).can_be_perfect,
    }
    if row.ends_at and not row.final and row.is_final_at(timezone.now()):
        fields |= {"final": True, "timed_out": True, "status": "abandoned"}
    # The remaining fields are the row's own.
    return Game.model_validate(vars(row) | fields)
