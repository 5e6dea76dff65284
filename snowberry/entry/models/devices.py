import uuid

from django.contrib.sessions.models import Session
from django.db import models

from snowberry.players.models import Player


class DeviceSession(models.Model):
    """Says whose a session is, since Django cannot find a session by its account.

    The session alone says whether the sign-in still holds, so this row can outlast it.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    session = models.OneToOneField(
        Session, models.DO_NOTHING, db_constraint=False, related_name="+"
    )
    device = models.UUIDField(default=uuid.uuid4)
    """A sign-in that is sent twice makes two sessions, which share this."""
    signed_in_at = models.DateTimeField(null=True)
    """Releases 1.0 and 2.0 did not record it."""

    def __str__(self) -> str:
        return f"a session of player {self.player_id}"


class OneTimeCode(models.Model):
    """A code that signs one browser in: a pairing's, or that of a link from the host."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    code_hash = models.CharField(max_length=64, unique=True)
    session_auth_hash = models.CharField(max_length=64)
    """Django's mark of the password, so that a new password ends the code."""
    shown_by = models.ForeignKey(DeviceSession, models.CASCADE, null=True, related_name="+")
    """A pairing lasts only as long as this sign-in. A link from the host has none."""
    expires_at = models.DateTimeField()
    used_by = models.UUIDField(null=True)
    """This device may send the code again, in case the answer was lost."""

    def __str__(self) -> str:
        return f"a code of player {self.player_id}"

    @property
    def is_pairing(self) -> bool:
        return self.shown_by_id is not None
