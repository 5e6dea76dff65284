from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.play.models import Game


class Topic(models.TextChoices):
    HINT = "hint"
    REVIEW = "review"


class Question(models.Model):
    """A job for the coach's workers, pending until it has an answer."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="questions", db_index=False)
    topic = models.CharField(max_length=6, choices=Topic)
    seq = models.PositiveIntegerField()
    asked_at = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)
    claimed_until = models.DateTimeField(null=True, blank=True)
    claimed_for = models.BigIntegerField(null=True, blank=True, unique=True)
    """The player's id while a worker is at it. Being unique, it gives a player one worker."""
    answer = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "topic", "seq"], name="asked_once")]
        indexes = [
            models.Index(fields=["asked_at"], condition=Q(answer__isnull=True), name="unanswered")
        ]

    def __str__(self) -> str:
        return f"{self.topic} at {self.seq}"


class Guide(models.Model):
    """The winning line that a game's hints follow, for as long as the player stays on it."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    line = models.TextField()
    """From the deal to the win."""
    joined = models.PositiveIntegerField()
    """How many of its moves were the player's own."""

    def __str__(self) -> str:
        return f"from move {self.joined}"

    def next_move(self, line: list[str]) -> str | None:
        moves = self.line.split()
        is_on_it = self.joined <= len(line) < len(moves) and moves[: len(line)] == line
        return moves[len(line)] if is_on_it else None
