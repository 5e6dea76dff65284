from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.play.models import Game
from snowberry.players.models import Player

GRACE = timedelta(hours=1)
"""For finishing a game that was begun just before midnight."""


def next_midnight(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def closing_time(day: date) -> datetime:
    return next_midnight(day) + GRACE


def first_open_day() -> date:
    return (timezone.now() - GRACE).date()


class Day(models.Model):
    """One UTC day's deal."""

    date = models.DateField(primary_key=True)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="+")
    post_mortem = models.JSONField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.date)

    @property
    def closes_at(self) -> datetime:
        return closing_time(self.date)

    @property
    def is_closed(self) -> bool:
        return timezone.now() >= self.closes_at


class Attempt(models.Model):
    """A player's one go at a day. How it went is in its game."""

    day = models.ForeignKey(Day, models.PROTECT, related_name="attempts")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_attempt_a_day")]

    def __str__(self) -> str:
        return f"{self.player} on {self.day_id}"


class Placing(models.Model):
    """A win's place in the contest for a day's medals. It outlives its player's account."""

    day = models.ForeignKey(Day, models.PROTECT, related_name="+", db_index=False)
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="placings", db_index=False
    )
    ms = models.PositiveBigIntegerField()
    tie = models.BigIntegerField()
    is_ranked = models.BooleanField()
    is_listed = models.BooleanField()
    """Its player was neither hidden nor banned when the day closed."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_placing_a_day")]
        indexes = [
            models.Index(
                fields=["day", "ms", "tie", "id"],
                condition=Q(is_ranked=True, is_listed=True),
                name="placings_in_order",
            )
        ]

    def __str__(self) -> str:
        return f"a placing on {self.day_id}"


class Streak(models.Model):
    """A player's latest run of days won, stored so that arriving reads no history."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    last = models.DateField(null=True)
    length = models.PositiveIntegerField()
    best = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.length} days in a row"
