import uuid

from django.db import models
from django.db.models import Q

from snowberry.deals.models import Deal
from snowberry.play.models import Game
from snowberry.players.models import Player
from solver.analysis.difficulty import Level

FIRST_RUNGS = {Level.EASY: 1, Level.MEDIUM: 4, Level.HARD: 7, Level.EXPERT: 11}


def level_of(rung: int) -> Level:
    return [level for level, first in FIRST_RUNGS.items() if first <= rung][-1]


class Climb(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="climbs", db_index=False)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)
    length = models.PositiveIntegerField(default=0)
    """Its wins, up to any that was removed."""
    is_called_off = models.BooleanField(default=False)
    """The removal of a win ended it, and not its player."""
    next_deal = models.OneToOneField(Deal, models.SET_NULL, null=True, blank=True, related_name="+")
    """Drawn while the deal before it is played."""

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=Q(ended_at=None), name="one_climb_under_way"
            )
        ]
        indexes = [
            models.Index(fields=["player", "ended_at", "started_at"], name="climbs_in_order"),
            models.Index(fields=["player", "length"], name="climbs_by_length"),
        ]

    def __str__(self) -> str:
        return f"a climb of {self.length}"

    @property
    def last_rung(self) -> "Rung":
        return self.rungs.select_related("game__deal", "game__player").latest("number")


class Rung(models.Model):
    """One deal of a climb. How it went is in its game."""

    climb = models.ForeignKey(Climb, models.CASCADE, related_name="rungs", db_index=False)
    number = models.PositiveIntegerField()
    """From 1."""
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["climb", "number"], name="one_try_a_rung")]

    def __str__(self) -> str:
        return f"deal {self.number} of a climb"
