from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import cast

from django.core.cache import caches
from django.db import models
from django.db.models import Max, Q
from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.play.models import Game
from snowberry.players.models import Player

DAY = timedelta(days=1)
# Each is counted from the midnight, in UTC, at which a date begins.
_OPENS = timedelta(hours=-14)
"""The date begins in the easternmost zone."""
_CLOSES = timedelta(hours=37)
"""The date ended an hour ago in the westernmost zone."""
_CLOSED_EARLY = timedelta(hours=25)


def next_midnight(day: date, zone: tzinfo = UTC) -> datetime:
    return datetime.combine(day + DAY, time(), zone).astimezone(UTC)


def closing_time(day: date) -> datetime:
    return Day(date=day, closed_early=day <= _last_closed_early()).closes_at


def first_open_day(now: datetime | None = None) -> date:
    now = now or timezone.now()
    day = (now.astimezone(UTC) - _CLOSES).date() + DAY
    return day if now < closing_time(day) else day + DAY


def last_open_day() -> date:
    return (timezone.now() - _OPENS).date()


def open_dates() -> list[date]:
    """Returns the two or three dates that can be played for a rank, the earliest first."""
    first = first_open_day()
    return [first + DAY * ahead for ahead in range((last_open_day() - first).days + 1)]


def _last_closed_early() -> date:
    """Only an upgrade or a restore changes this, so a process keeps it for some minutes."""

    def read() -> date:
        return Day.objects.filter(closed_early=True).aggregate(last=Max("date"))["last"] or date.min

    return cast(date, caches["process"].get_or_set("closed-early", read))


class Day(models.Model):
    """One date's deal. It is open while it is that date anywhere, and for an hour more."""

    date = models.DateField(primary_key=True)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="+")
    post_mortem = models.JSONField(null=True, blank=True)
    """It is written after the close."""
    post_mortem_so_far = models.JSONField(null=True, blank=True)
    closed_early = models.BooleanField(default=False)
    """It closed under release 1.0 or 2.0, whose days ended at 01:00 UTC."""

    def __str__(self) -> str:
        return str(self.date)

    @property
    def opens_at(self) -> datetime:
        return datetime.combine(self.date, time(), UTC) + _OPENS

    @property
    def closes_at(self) -> datetime:
        open_for = _CLOSED_EARLY if self.closed_early else _CLOSES
        return datetime.combine(self.date, time(), UTC) + open_for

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
