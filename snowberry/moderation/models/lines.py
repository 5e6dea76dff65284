from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.play.models import Game


class Origin(models.TextChoices):
    WIN = "win"
    HINT = "hint"
    REVIEW = "review"
    ANALYSIS = "analysis"
    COMMAND = "command"
    """`snowberry solve` prints it."""
    PAR = "par"
    """It is, or was, the shortest win that the site shows."""
    TRIAL = "trial"
    """Nobody has seen it. It shows how alike wins are by chance, before there is a field."""


class KnownLine(models.Model):
    """One line of a ranked deal. It names nobody, and outlives the game that it came from."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="+", db_index=False)
    number = models.CharField(max_length=13)
    """This is the deal's number, which a race's handicapped players share."""
    origin = models.CharField(max_length=8, choices=Origin)
    moves = models.TextField(blank=True)
    """A win's moves are cleared once it has its `steps`."""
    digest = models.BigIntegerField(null=True)
    """Any line but a win has one of its moves, so that giving it again adds nothing."""
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now, db_index=True)
    is_waiting = models.BooleanField(default=True)
    """It has yet to enter the index, or it is a win that must be checked again."""
    place = models.PositiveIntegerField(null=True)
    """This is its place in the index."""
    steps = models.BinaryField(default=b"")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["number", "place"], name="one_line_a_place"),
            models.UniqueConstraint(fields=["deal", "origin", "digest"], name="known_once"),
        ]
        indexes = [
            models.Index(
                fields=["number", "id"], condition=Q(is_waiting=True), name="waiting_lines"
            )
        ]

    def __str__(self) -> str:
        return f"a line of a {self.origin}"


class IndexPage(models.Model):
    """One page of the `copies.index.Index` of a deal's lines."""

    number = models.CharField(max_length=13)
    page = models.PositiveIntegerField()
    rows = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["number", "page"], name="one_of_each_page")]

    def __str__(self) -> str:
        return f"page {self.page}"


class Ending(models.Model):
    """What the solver told of a typed position, which may come from late in a ranked deal."""

    digest = models.CharField(max_length=16, db_index=True)
    """It is the same whichever cell or column holds what."""
    board = models.JSONField()
    lines = models.JSONField()
    origin = models.CharField(max_length=8, choices=Origin)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"an ending from a {self.origin}"


class SharedBrowser(models.Model):
    """A game that was opened in a browser which had opened its deal under another name."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    other_game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"noticed at {self.at}"
