from typing import Annotated

from django.http import HttpRequest
from pydantic import Field

from snowberry.platform.api.shapes import Shape
from snowberry.platform.languages import LanguageCode
from snowberry.players.access import guest_to_ask_about
from snowberry.players.models import Player
from snowberry.players.sessions import SIGNED_UP_KEY
from snowberry.players.zones import Zone

_Name = Annotated[str, Field(pattern="^[A-Za-z0-9]{1,30}$")]
_Choice = Annotated[str, Field(pattern="^[A-Za-z0-9-]{0,30}$")]
_Count = Annotated[int, Field(ge=0, le=99)]
Preferences = dict[_Name, bool | _Count | _Choice | None]
Lessons = dict[Annotated[str, Field(pattern="^[a-z][a-z0-9-]{0,29}$")], _Count]


class Me(Shape):
    id: int | None
    """Null until the first game makes a guest."""
    name: str | None
    is_guest: bool
    is_admin: bool
    is_moderator: bool
    hidden: bool
    allow_watching: bool
    zone: str | None
    """The time zone whose date `today` is. Without one it is UTC's."""
    language: str | None
    """The language that the player chose. Without one, `Accept-Language` decides."""
    guest_games: bool
    """A guest played on this device, and the account has not said whether that was them."""
    signed_up_here: bool
    """This sign-in began by signing up, so the guest on this device was the same person."""
    preferences: Preferences
    """The settings that an account has chosen, on any device."""
    lessons: Lessons
    """How many exercises of each lesson the player has done, on any device."""


class MeChanges(Shape):
    hidden: bool | None = None
    allow_watching: bool | None = None
    zone: Zone | None = None
    """Such as `America/Los_Angeles`."""
    language: LanguageCode | None = None
    """Such as `de`. An empty one goes back to following `Accept-Language`."""
    preferences: Preferences | None = None
    """Those that are not named stay as they are."""
    lessons: Lessons | None = None
    """A count is only ever raised, so that two devices cannot undo each other."""


class GuestGames(Shape):
    keep: bool


def me(request: HttpRequest, player: Player | None) -> Me:
    account = player if player and not player.is_guest else None
    return Me(
        id=player.pk if player else None,
        name=account.name if account else None,
        is_guest=account is None,
        is_admin=bool(account and account.is_staff),
        is_moderator=bool(account and account.may_moderate),
        hidden=bool(account and account.hidden),
        allow_watching=bool(account and account.allow_watching),
        zone=player.zone if player and player.zone else None,
        language=player.language if player and player.language else None,
        guest_games=bool(account and guest_to_ask_about(request)),
        signed_up_here=bool(account and SIGNED_UP_KEY in request.session),
        preferences=account.preferences if account else {},
        lessons=player.lessons if player else {},
    )
