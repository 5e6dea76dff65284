"""The short code with which a signed-in device lets another one in."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from snowberry.entry import one_time_codes
from snowberry.entry.models import DeviceSession, OneTimeCode
from snowberry.players.locks import lock_player
from snowberry.players.models import Player

LIFETIME = timedelta(minutes=5)
LENGTH = 8
"""That is 34 bits, so guesses are held to a rate."""


class Pairing(NamedTuple):
    code: str
    expires_at: datetime

    @property
    def path(self) -> str:
        return f"/accounts/pair/{self.code}/"


@transaction.atomic
def make(player: Player, session_key: str) -> Pairing:
    locked = lock_player(player)
    shown_by, _ = DeviceSession.objects.get_or_create(player=locked, session_id=session_key)
    expires_at = timezone.now() + LIFETIME
    return Pairing(one_time_codes.make(locked, LENGTH, expires_at, shown_by), expires_at)


def withdraw(session_key: str) -> None:
    """Ends this sign-in's codes. A device that has used one may still send it again."""
    OneTimeCode.objects.filter(shown_by__session=session_key, used_by=None).delete()
