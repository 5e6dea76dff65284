"""Today at a glance: all that the start screen shows, in one request."""

from datetime import UTC, tzinfo

from django.utils import timezone

from snowberry.players.data import REGISTERED
from snowberry.players.models import Player
from snowberry.profiles.shapes import Glance


def glance_of(player: Player | None, zone: tzinfo = UTC) -> Glance:
    now = timezone.now().astimezone(zone)
    parts = (data.home(player, now) for data in REGISTERED)
    return Glance(**{name: value for part in parts for name, value in part.items()})
