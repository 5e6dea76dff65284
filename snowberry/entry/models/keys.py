from django.db import models
from django.utils import timezone

from snowberry.players.models import Player


class UserHandle(models.Model):
    """The random name by which an account's passkeys know it.

    allauth would use the account's id, but a passkey is made before its new account is.
    """

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    handle = models.CharField(max_length=43, unique=True)
    """This is 32 bytes, in base64url."""

    def __str__(self) -> str:
        return f"the handle of player {self.player_id}"


class CodeTry(models.Model):
    """A wrong try at an authenticator app's code, or at a recovery code."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Try at {self.at}"
