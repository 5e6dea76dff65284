from zoneinfo import ZoneInfo

from django.db import models

from snowberry.membership.models import League
from snowberry.races.models import Race
from snowberry.timetable import Recurrence


class Weekly(models.Model):
    """A tournament that comes each week. It keeps a local time, so summer time does not move it."""

    league = models.ForeignKey(League, models.CASCADE, related_name="weeklies", db_index=False)
    weekday = models.PositiveSmallIntegerField()
    at = models.TimeField()
    zone = models.CharField(max_length=64)
    terms = models.JSONField()
    """The settings that each of its races is made with."""
    races = models.ManyToManyField(Race, related_name="weeklies")
    made_through = models.DateTimeField()
    """The last start that was made, so that a cancelled week does not come back."""
    due_at = models.DateTimeField(db_index=True)
    """When it next needs a worker, to remind the members or to make another week."""

    class Meta:
        app_label = "leagues"  # Its tables were made under this label.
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
