import datetime as dt
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator, Field

from snowberry.membership.models import LONGEST_NAME
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.shapes import Shape, ShapeWithDefaults
from snowberry.platform.wording import t
from snowberry.players.names import is_readable, tidied


def _readable(name: str) -> str:
    name = tidied(name)
    if not is_readable(name):
        raise Refusal(400, "invalid", t("A league's name needs visible characters only."))
    return name


Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(_readable)]


class Member(Shape):
    id: int
    name: str
    simulated: bool
    is_owner: bool


class League(Shape):
    id: UUID
    name: str
    is_pair: bool
    """It was made to compare with one person, and has never had a third member."""
    is_owner: bool
    invite: str
    """The page `/join/{invite}` lets anyone with an account in."""
    members: list[Member]


class ListedLeague(League):
    started_today: int
    """How many members have started today's deal."""


class Leagues(Shape):
    results: list[ListedLeague]
    next: None = None


class NewLeague(Shape):
    name: Name
    id: UUID | None = None
    """The client chooses it, so that sending the request again makes no second league."""


class LeagueChanges(Shape):
    name: Name | None = None
    owner: Annotated[int, Field(ge=1, lt=2**63)] | None = None
    """A member's id, to hand the league over."""


class NewInvitation(Shape):
    league: UUID | None = None
    """Without one, the invitation is to a pair."""


class OwnInvitation(Shape):
    token: str
    """The page `/join/{token}` lets anyone with an account in, and names its sender."""


class Sender(Shape):
    name: str
    simulated: bool


class Invitation(Shape):
    name: str
    size: int
    is_pair: bool
    sender: Sender | None
    """Null for a league's plain `invite`, and once the sender has left."""
    league: UUID | None
    """Set for someone who is a member already."""


class Rival(Shape):
    id: str
    """`median`, or a league mate's id."""
    name: str
    elapsed_ms: int
    simulated: bool


class Rivals(Shape):
    results: list[Rival]
    next: None = None


ReactionKind = Literal["bravo", "fire", "cool", "cocoa"]
MemberState = Literal[
    "ranked",
    "assisted",
    "unranked",
    "held",
    "late",
    "removed",
    "playing",
    "unfinished",
    "resigned",
    "absent",
]


class MemberDay(ShapeWithDefaults):
    id: int
    player: str
    simulated: bool
    state: MemberState
    """A win's standing, or else how far they are. `playing` has acted in the last ten minutes."""
    rank: int | None = None
    """The rank by time, among the league's ranked wins."""
    elapsed_ms: int | None = None
    moves: int | None = None
    perfect: bool = False
    usual_ms: int | None = None
    """For a ranked win: their median ranked time in the 28 days before, if they have three."""
    accuracy: int | None = None
    """The coach's, for a ranked win, once `revealed`. Null while it is being worked out."""
    game: UUID | None = None
    """Set when the viewer can watch it."""
    reactions: dict[ReactionKind, list[int]] = {}
    """The ids of the members who gave each."""


class LeagueDay(Shape):
    date: dt.date
    closes_at: dt.datetime
    closed: bool
    revealed: bool
    """The viewer has finished, or the day has closed. Accuracy would tell anyone else its par."""
    results: list[MemberDay]
    """Every member: the ranked in order, then the other wins, then the rest."""
    next: None = None


class Mate(Shape):
    player: str
    simulated: bool
    league: UUID
    """One that the viewer shares with them."""
    state: MemberState
    elapsed_ms: int | None
    """Set for a ranked win."""


class Mates(Shape):
    count: int
    """Of all one's mates, in every league."""
    results: list[Mate]
    """The first few, in the order of a league's day."""
    next: None = None


class Reacting(Shape):
    reaction: ReactionKind | None
    """Null takes one's reaction back."""


class WeekChampion(Shape):
    since: dt.date
    until: dt.date
    player: str
    simulated: bool
    wins: int
    total_ms: int


class Champions(Shape):
    results: list[WeekChampion]
    next: str | None


class LiveLeague(ShapeWithDefaults):
    type: Literal["league"] = "league"
    league: League
    recent_wins: int
    """The members' ranked wins in the last 31 days. When it changes, so have the standings."""
    first_day: dt.date | None
    """That of the first daily, as in the standings."""
    champion: WeekChampion | None
    """The latest."""


class LiveLeagueDay(ShapeWithDefaults):
    type: Literal["league_day"] = "league_day"
    day: LeagueDay


class MateToday(Shape):
    name: str
    simulated: bool
    has_won: bool
    has_resigned: bool
    elapsed_ms: int | None
    """Set for a ranked win."""


class LeagueToday(Shape):
    id: UUID
    name: str
    others: int
    """Its members, without oneself."""
    started: int
    """How many of those have started today's deal."""
    latest: list[MateToday]
    """The last few to start."""
