from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.players.models import Player


class Notice(models.Model):
    """One thing that happened, as a code and its arguments. Its `NoticeType` words it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices", db_index=False)
    code = models.CharField(max_length=30)
    subject = models.CharField(max_length=100)
    """What it is about, so that it is told once and can be withdrawn."""
    actor = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")
    """Who did it. Their name is not among the arguments, since it goes with their account."""
    arguments = models.JSONField(default=dict)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    is_read = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["code", "subject", "player"], name="told_once")
        ]
        indexes = [
            models.Index(fields=["player", "id"], name="notices_in_order"),
            models.Index(fields=["player"], condition=Q(is_read=False), name="unread_notices"),
        ]

    def __str__(self) -> str:
        return f"{self.code} about {self.subject}"
