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
    """What the coach found in a counted game. Read it through `grades.shown`.

    A game has none if it has no accuracy, or if every move of it was a hint.
    """

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="grade")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    cells = models.PositiveSmallIntegerField(default=USUAL_CELLS)
    started_at = models.DateTimeField()
    seq = models.PositiveIntegerField(null=True, blank=True)
    """How many actions were graded. It is null in a grade of release 2.0, until that is redone."""

    accuracy = models.PositiveSmallIntegerField()
    """This follows the deal's par, as `moves_over_par` does, by way of the next two."""
    weight = models.PositiveIntegerField(default=0)
    moves_left = models.PositiveSmallIntegerField(default=0)
    moves_over_par = models.IntegerField(null=True, blank=True)
    """Only a win has this, and only once its deal has a par."""

    is_never_lost_win = models.BooleanField()
    losing_moves = models.JSONField(default=list)
    """The seq after each move that threw the win away, whether or not it was undone."""
    faults = models.JSONField()
    """Each kind of mistake in the game, with the seq after its worst example."""
    costs = models.JSONField(default=dict)
    """The moves that each of those kinds cost a win."""
    lost_by = models.CharField(max_length=20, blank=True)
    """The kind of mistake that lost the game for good, if one did."""

    stretches = models.JSONField(default=list)
    """A win's stretches as they were found, before they are fitted to the deal's par."""
    needed = models.JSONField(default=list)
    """The length of the shortest win found at each seq from 0, or `lost` or `unknown`."""
    playing_ms = models.PositiveBigIntegerField(null=True, blank=True)
    """Only a win has this and the next two, which add up to its time."""
    thinking_ms = models.PositiveBigIntegerField(null=True, blank=True)
    wasted_ms = models.PositiveBigIntegerField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "cells", "started_at"], name="grades_in_order"),
            models.Index(fields=["player", "started_at"], name="grades_by_start"),
            models.Index(fields=["player", "accuracy", "game"], name="grades_by_accuracy"),
            models.Index(fields=["player", "moves_over_par", "game"], name="grades_by_moves"),
        ]

    def __str__(self) -> str:
        return f"{self.accuracy}%"


class Ungraded(models.Model):
    """A game that has stopped, and waits for its grade."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    stopped_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"since {self.stopped_at}"
