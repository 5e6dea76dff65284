from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.play.models import Game, Standing
from snowberry.players.models import Player

GRACE = timedelta(hours=1)
"""For finishing a game that was begun just before midnight."""

ON_THE_BOARD = Q(standing=Standing.RANKED, listed=True)
ORDERS = {
    "time": ["elapsed_ms", "moves", "finished_at", "id"],
    "moves": ["moves", "elapsed_ms", "finished_at", "id"],
}


def next_midnight(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def closing_time(day: date) -> datetime:
    return next_midnight(day) + GRACE


class Day(models.Model):
    """One UTC day's deal. Once closed it is a pending job, until it has its post-mortem."""

    date = models.DateField(primary_key=True)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="+")
    post_mortem = models.JSONField(null=True, blank=True)
    claimed_until = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.date)

    @property
    def closes_at(self) -> datetime:
        return closing_time(self.date)

    @property
    def is_closed(self) -> bool:
        return timezone.now() >= self.closes_at


class Attempt(models.Model):
    """A player's one go at a day. It repeats the result from its game, so one index is a board."""

    day = models.ForeignKey(Day, models.PROTECT, related_name="attempts")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    standing = models.CharField(max_length=8, choices=Standing, blank=True)
    listed = models.BooleanField(default=True)
    """Its player is neither hidden nor banned."""
    finished_at = models.DateTimeField(null=True, blank=True)
    elapsed_ms = models.PositiveBigIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "day"], name="one_attempt_a_day"),
            models.CheckConstraint(
                condition=Q(finished_at__isnull=False) | Q(standing__in=["", Standing.ASSISTED]),
                name="a_result_is_finished",
            ),
        ]
        indexes = [
            models.Index(fields=["day", *order], condition=ON_THE_BOARD, name=f"board_by_{by}")
            for by, order in ORDERS.items()
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.day_id}"
