import datetime as dt
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator, Field

from snowberry.games.replays import Replay
from snowberry.games.shapes import Standing
from snowberry.platform.api.paging import PageQuery
from snowberry.platform.api.shapes import Shape
from snowberry.platform.wording import t
from snowberry.players import names

Choice = Literal["release", "remove", "rename", "bar"]
Outcome = Literal[Choice, "unrank"]


def _checked_reason(text: str) -> str:
    reason = names.tidied(text)
    if not names.is_readable(reason):
        raise ValueError(t("A reason needs a few words, and no hidden characters."))
    return reason


class NewReport(Shape):
    player: Annotated[str, Field(max_length=200)]
    """The player's name."""
    reason: Annotated[str, Field(min_length=1, max_length=500), AfterValidator(_checked_reason)]
    """A moderator reads it, and is not told who wrote it."""
    game: UUID | None = None
    """A win of theirs. Without it, the report is of the player, such as of their name."""


class Reported(Shape):
    player: str
    game: UUID | None


class JudgedWin(Shape):
    game: UUID
    title: str
    """That of its way to play."""
    daily: dt.date | None
    won_at: dt.datetime
    elapsed_ms: int
    moves: int
    standing: Standing


class Check(Shape):
    """What a player is told of the check on their own win."""

    win: JudgedWin
    standing: Standing
    until: dt.datetime | None
    """When the site will settle a held win, unless a moderator does first."""
    can_ask: bool
    asked: bool
    """The player has asked for a look, and is waiting for it."""


class LoggedDecision(Shape):
    id: int
    verdict: Outcome
    by: str | None
    """The moderator's name. It is null if the site decided, or the moderator has left."""
    automatic: bool
    at: dt.datetime
    name_before: str | None
    undone_at: dt.datetime | None
    undone_by: str | None


class ListedCase(Shape):
    id: int
    player: str | None
    """Null for a hidden player's win, which can be judged without the name."""
    simulated: bool
    win: JudgedWin | None
    """Null in a case about the player."""
    open: bool
    evidence: list[str]
    """In sentences, the strongest first."""
    reports: int
    look_asked: bool
    decisions: list[LoggedDecision]
    """The oldest first."""


class Cases(Shape):
    results: list[ListedCase]
    next: str | None


class CasesQuery(PageQuery):
    show: Literal["open", "decided"] = "open"


class Reason(Shape):
    text: str
    count: int


class CaseInFull(ListedCase):
    reasons: list[Reason]
    """The commonest of those that reporters gave."""
    joined: dt.date
    barred: bool
    usual: list[JudgedWin]
    """The player's latest other wins in dailies, races and climbs."""
    replays: list[Replay]
    """The win, and then any line that it resembles. There are none while the moderator could still
    play that deal for a rank."""
    until: dt.datetime | None
    """When the site will settle a held win."""
    verdicts: list[Choice]
    """What can be decided now."""


class NewCase(Shape):
    game: UUID


class NewDecision(Shape):
    verdict: Choice
