import uuid

from django.db import models
from django.utils import timezone

from snowberry.players.models import Player


class Mail(models.Model):
    """A request for a mail. It is worded when it is sent, so no row holds a code or a link."""

    class Kind(models.TextChoices):
        SIGN_IN = "sign_in"
        CONFIRM = "confirm"
        PROOF = "proof"
        RESET = "reset"
        REPLACED = "replaced"

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        UNNEEDED = "unneeded"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    kind = models.CharField(max_length=8, choices=Kind)
    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    """A mail is unneeded if, when its turn comes, no account has the address."""
    address = models.EmailField(blank=True)
    """This is emptied within an hour of `expires_at`."""
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    """This is the account that asked. For a sign-in, it is the account that the code opened."""
    language = models.CharField(max_length=16)
    origin = models.TextField()
    """Links in the mail begin with this."""

    inbox_hash = models.CharField(max_length=40, db_index=True)
    network_hash = models.CharField(max_length=40, db_index=True)
    browser_hash = models.CharField(max_length=40, db_index=True)
    """These three stand for the address, the asker's IP address and the asker's browser."""

    asked_at = models.DateTimeField(default=timezone.now, db_index=True)
    expires_at = models.DateTimeField()
    """After this it is not sent, and its code is refused."""
    tries = models.PositiveSmallIntegerField(default=0)
    tried_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)
    """This says why the last try failed, without the address or any secret."""

    guesses = models.PositiveSmallIntegerField(default=0)
    used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Mail asked for at {self.asked_at}"
