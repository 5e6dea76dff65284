from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field

from snowberry.leagues.models import LONGEST_NAME
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.shapes import Shape
from snowberry.players.names import is_readable, without_direction_marks


def _readable(name: str) -> str:
    name = " ".join(without_direction_marks(name).split())
    if not is_readable(name):
        raise Refusal(400, "invalid", "A league's name needs visible characters only.")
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
    is_owner: bool
    invite: str
    """The page `/join/{invite}` lets anyone with an account in."""
    members: list[Member]


class Leagues(Shape):
    results: list[League]
    next: None = None


class NewLeague(Shape):
    name: Name
    id: UUID | None = None
    """Of the client's choosing, so that sending the request again makes no second league."""


class LeagueChanges(Shape):
    name: Name | None = None
    owner: Annotated[int, Field(ge=1, lt=2**63)] | None = None
    """A member's id, to hand the league over."""


class Invitation(Shape):
    name: str
    size: int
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
