from zoneinfo import ZoneInfo

from django.db import models

from snowberry.membership.models import LONGEST_NAME, League, Membership, new_token
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.races.models import Race
from snowberry.timetable import Recurrence

__all__ = ["Champion", "Reaction", "Weekly", "Weight", "new_token"]  # A migration names the last.


class Reaction(models.Model):
    """To a member's result on a day. It goes when either of the two leaves the league."""

    giver = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    receiver = models.ForeignKey(Membership, models.CASCADE, related_name="+", db_index=False)
    day = models.DateField()
    kind = models.CharField(max_length=10)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["receiver", "day", "giver"], name="one_reaction_each")
        ]

    def __str__(self) -> str:
        return f"{self.kind} on {self.day}"


class Champion(models.Model):
    """Who led a league's standings when a week closed. It outlives the league and the account."""

    league = models.ForeignKey(
        League, models.SET_NULL, null=True, related_name="champions", db_index=False
    )
    league_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    """Set when the league is deleted."""
    monday = models.DateField()
    rivals = models.ManyToManyField(Player, related_name="titles_contested")
    """The members at the close, the champion among them."""
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    """Null if the account was deleted, or if every ranked win of the week has been removed."""
    wins = models.PositiveSmallIntegerField()
    total_ms = models.PositiveBigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "monday"], name="one_champion_a_week")
        ]

    def __str__(self) -> str:
        return f"champion of the week of {self.monday}"


class Weight(models.Model):
    """What accuracy divides by, for a win with undone moves. Unlike par, it never changes."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    moves = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.moves} moves"


class Weekly(models.Model):
    """A tournament that comes each week. It keeps a local time, so summer time does not move it."""

    league = models.ForeignKey(League, models.CASCADE, related_name="weeklies", db_index=False)
    weekday = models.PositiveSmallIntegerField()
    at = models.TimeField()
    zone = models.CharField(max_length=64)
    terms = models.JSONField()
    """The fields that each of its races is made with."""
    races = models.ManyToManyField(Race, related_name="weeklies")
    made_through = models.DateTimeField()
    """The last start that was made, so that a cancelled week does not come back."""
    due_at = models.DateTimeField(db_index=True)
    """When it next needs a worker, to remind the members or to make another week."""

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["league", "weekday", "at", "zone"], name="one_weekly_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return f"weekly tournament of {self.league}"

    @property
    def when(self) -> Recurrence:
        return Recurrence(frozenset([self.weekday]), self.at, ZoneInfo(self.zone))
