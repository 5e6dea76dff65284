"""Which date it is for a player. A zone says only that, so nothing is gained by a false one."""

import contextlib
from datetime import datetime
from typing import Annotated
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone
from pydantic import AfterValidator, Field

from snowberry.platform.wording import t
from snowberry.players.models import Player
from snowberry.timetable import zone_named

COOKIE = "zone"
"""The client keeps its device's zone here, which gives a visitor their own date too."""


def _known_zone(name: str) -> str:
    try:
        return zone_named(name).key
    except ValueError:
        raise ValueError(t("Name a time zone, such as Europe/Oslo.")) from None


Zone = Annotated[str, Field(max_length=64), AfterValidator(_known_zone)]


def zone_of(player: Player | None) -> ZoneInfo:
    return ZoneInfo(player.zone if player and player.zone else "UTC")


def zone_for(request: HttpRequest, player: Player | None) -> ZoneInfo:
    """Returns the zone of the device that is asking, or else its player's."""
    if name := request.COOKIES.get(COOKIE):
        with contextlib.suppress(ValueError):
            return zone_named(name)
    return zone_of(player)


def now_for(request: HttpRequest, player: Player | None) -> datetime:
    """Returns the present in the reader's zone, so that its `date()` is their today."""
    return timezone.localtime(timezone=zone_for(request, player))
