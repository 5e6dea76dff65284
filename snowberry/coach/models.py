from django.db import models
from django.utils import timezone

from snowberry.deals.models import USUAL_CELLS
from snowberry.play.models import Game
from snowberry.players.models import Player


class Topic(models.TextChoices):
    HINT = "hint"
    REVIEW = "review"


class Question(models.Model):
    """What was asked of the coach's workers, and their answer once there is one."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="questions", db_index=False)
    topic = models.CharField(max_length=6, choices=Topic)
    seq = models.PositiveIntegerField()
    asked_at = models.DateTimeField(default=timezone.now)
    failed_at = models.DateTimeField(null=True, blank=True)
    """When the workers gave up on it."""
    answer = models.JSONField(null=True, blank=True)
    for_viewers = models.BooleanField(default=False)
    """A race's replay asked for it and the game's player has not, so it is no help to them yet."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "topic", "seq"], name="asked_once")]

    def __str__(self) -> str:
        return f"{self.topic} at {self.seq}"


class Guide(models.Model):
    """The winning line that a game's hints follow, for as long as the player stays on it."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    line = models.TextField()
    """From the deal to the win."""
    joined = models.PositiveIntegerField()
    """How many of its moves were the player's own."""
    given = models.JSONField(default=dict)
    """Each move that was advised, by the game's seq, so that no review faults it."""

    def __str__(self) -> str:
        return f"from move {self.joined}"

    def next_move(self, line: list[str]) -> str | None:
        moves = self.line.split()
        is_on_it = self.joined <= len(line) < len(moves) and moves[: len(line)] == line
        return moves[len(line)] if is_on_it else None


class Grade(models.Model):
    """What statistics need of a counted game's latest review."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    cells = models.PositiveSmallIntegerField(default=USUAL_CELLS)
    started_at = models.DateTimeField()
    accuracy = models.PositiveSmallIntegerField()
    """As it was at the review. `grades.accuracy_of` gives it as it is now, from the next two."""
    weight = models.PositiveIntegerField(default=0)
    moves_left = models.PositiveSmallIntegerField(default=0)
    is_never_lost_win = models.BooleanField()
    faults = models.JSONField()
    """Each kind of mistake in it, with the seq of an example."""

    class Meta:
        indexes = [models.Index(fields=["player", "cells", "started_at"], name="grades_in_order")]

    def __str__(self) -> str:
        return f"{self.accuracy}%"
