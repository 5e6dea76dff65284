import uuid

from django.db import models
from django.utils import timezone

from snowberry.play.models import Game


class Challenge(models.Model):
    """Its id is not the game's, so the link shows a result and never the moves."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"challenge {self.pk}"


class Reply(models.Model):
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="replies")
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"reply to {self.challenge_id}"
