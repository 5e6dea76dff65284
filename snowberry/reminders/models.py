from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.players.models import Player

LONGEST_ENDPOINT = 2000


class Choices(models.Model):
    """What a player wants to be reminded of, on every browser that is subscribed."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="reminded")
    deal = models.BooleanField(default=True)
    hour = models.PositiveSmallIntegerField(default=8)
    """The day's deal is announced at this hour of the player's own day."""
    streak = models.BooleanField(default=True)
    tournament = models.BooleanField(default=True)
    inbox = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "choices"

    def __str__(self) -> str:
        return f"reminders of player {self.pk}"


class Subscription(models.Model):
    """One browser's address at its push service. It lasts as long as the sign-in that gave it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="subscriptions")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=90)
    auth = models.CharField(max_length=24)
    session_key = models.CharField(max_length=40, unique=True)
    session_auth_hash = models.CharField(max_length=64)
    """Django's mark of the password. A new password ends a sign-in, but leaves its row."""

    def __str__(self) -> str:
        return f"a browser of player {self.player_id}"


class Reminder(models.Model):
    """A player's one reminder of a kind on one of their days, whether it has gone or not."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=10)
    day = models.DateField()
    queued_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(null=True)
    """This is empty from the moment that a worker takes it, so it is never sent twice."""
    is_urgent = models.BooleanField(default=False)
    only_to = models.JSONField(default=list)
    """After a first try, this lists the subscriptions whose service put it off."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "kind", "day"], name="one_reminder_a_day")
        ]
        indexes = [
            models.Index(
                fields=["-is_urgent", "due_at"],
                condition=Q(due_at__isnull=False),
                name="reminders_in_turn",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} on {self.day}"
