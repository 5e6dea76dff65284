"""The link with which a host lets one member in. It is made to be printed on a card."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from snowberry.entry import one_time_codes
from snowberry.entry.models import OneTimeCode
from snowberry.players.locks import lock_if_there
from snowberry.players.models import Player
from snowberry.players.reset_links import Banned

LIFETIME = timedelta(days=30)
"""A card may have to wait for the club's next monthly meeting."""
LENGTH = 16
"""That is 69 bits, which nobody can guess, so these codes are held to no rate."""


class Link(NamedTuple):
    code: str
    """It can also be typed at /accounts/pair/."""
    expires_at: datetime

    @property
    def path(self) -> str:
        return f"/accounts/link/{self.code}/"


@transaction.atomic
def make(player: Player) -> Link:
    """Returns a link that works once, and ends the member's earlier one. It cannot be read again.

    Raises `Banned` for an account that is suspended or was just deleted.
    """
    locked = lock_if_there(player.pk)
    if locked is None or locked.is_guest or not locked.is_active:
        raise Banned(player)
    OneTimeCode.objects.filter(player=locked, shown_by=None).delete()
    expires_at = timezone.now() + LIFETIME
    return Link(one_time_codes.make(locked, LENGTH, expires_at), expires_at)
