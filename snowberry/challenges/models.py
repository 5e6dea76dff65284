import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.play.models import Game, Standing
from snowberry.players.models import Player

STANDS = Q(game__player__is_active=True) & ~Q(game__standing=Standing.REMOVED)
"""A challenge is out of everyone's sight while its sender is banned or its win is removed."""


def _its_games_player() -> "models.ForeignKey[Player, Player]":
    """A copy, by which an index can list a player's rows. The row goes with its game."""
    return models.ForeignKey(
        Player, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )


class Challenge(models.Model):
    """Its id is not the game's, so the link shows a result, and the moves only after a reply."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    player = _its_games_player()
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "made_at", "id"], name="challenges_sent")]

    def __str__(self) -> str:
        return f"challenge {self.pk}"


class Reply(models.Model):
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="replies", db_index=False)
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    player = _its_games_player()
    started_at = models.DateTimeField()
    """Also its game's."""

    class Meta:
        indexes = [
            models.Index(fields=["challenge", "player"], name="replies_to_a_challenge"),
            models.Index(fields=["player", "started_at", "challenge"], name="challenges_received"),
        ]

    def __str__(self) -> str:
        return f"reply to {self.challenge_id}"
