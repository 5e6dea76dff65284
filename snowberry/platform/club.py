"""What the host has said about this site. Pages, mail, names and tournaments all read it."""

from datetime import time
from typing import Any, cast
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.cache import caches
from django.db import models

from snowberry.timetable import Recurrence, Slot

KEPT_SECONDS = 5
"""A process reads the club this often at most, so a change reaches them all within this time."""


class Club(models.Model):
    """There is one row, from the host's first change on. All of it is plain text."""

    name = models.CharField(max_length=40, blank=True)
    contact = models.CharField(max_length=120, blank=True)
    """This says how to reach the host, such as an address or a room."""
    zone = models.CharField(max_length=64, blank=True)
    privacy = models.TextField(max_length=4000, blank=True)
    """The host adds this to the privacy page."""
    refused_words = models.TextField(max_length=4000, blank=True)
    """No new name may hold any of these lines."""
    timetable = models.JSONField(null=True, blank=True)
    """These are the public tournaments. Until the host edits them, the setting gives them."""

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_club")]

    def __str__(self) -> str:
        return self.name

    @property
    def time_zone(self) -> ZoneInfo:
        """Until the host chooses a zone, it is that of the setting's tournaments."""
        of_setting = (slot.when.zone for slot in settings.SNOWBERRY.tournaments)
        return ZoneInfo(self.zone) if self.zone else next(of_setting, ZoneInfo("UTC"))

    @property
    def title(self) -> str:
        return f"{self.name} · Snowberry" if self.name else "Snowberry"

    @property
    def slots(self) -> list[Slot]:
        zone = self.time_zone
        if self.timetable is None:
            of_setting = settings.SNOWBERRY.tournaments
            return [slot._replace(when=slot.when._replace(zone=zone)) for slot in of_setting]
        return [
            Slot(Recurrence(frozenset(weekdays), time.fromisoformat(at), zone), *race)
            for weekdays, at, *race in self.timetable
        ]


def as_stored(slot: Slot) -> list[Any]:
    """Returns a slot as an item of `Club.timetable`, whose times are in the club's zone."""
    when, *race = slot
    return [sorted(when.weekdays), when.at.isoformat(), *race]


def stored_club() -> Club:
    return Club.objects.filter(pk=1).first() or Club(pk=1)


def the_club() -> Club:
    """Returns the club as it was a few seconds ago at most, which spares an arrival the query."""
    return cast(Club, caches["process"].get_or_set("club", stored_club, KEPT_SECONDS))


def change_club(**changes: object) -> None:
    Club.objects.update_or_create(pk=1, defaults=changes)
    caches["process"].delete("club")
