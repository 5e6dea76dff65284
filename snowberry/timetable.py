"""Times that come round each week, and the text in which a host lists the site's tournaments."""

import itertools
import re
import zoneinfo
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

MOST_DEALS = 24
MOST_MINUTES = 180
LONGEST_TITLE = 60
"""A race's limits, here because a timetable is checked before Django can load its models."""

USUAL = (
    "daily 01:00 3x20 Three in Twenty; daily 11:00 3x20 Three in Twenty; "
    "daily 19:00 3x20 Three in Twenty; sat 15:00 8x60 The Weekend Eight"
)
"""In UTC, an evening for the Americas, for Asia and Australia, and for Europe and Africa."""

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_SLOT = re.compile(r"(\S+) ([01]?[0-9]|2[0-3]):([0-5][0-9]) ([0-9]{1,4})x([0-9]{1,4})(?: (.+))?")


class Recurrence(NamedTuple):
    weekdays: frozenset[int]
    """Monday is 0."""
    at: time
    zone: zoneinfo.ZoneInfo

    def meets(self, other: "Recurrence") -> bool:
        return self.at == other.at and bool(self.weekdays & other.weekdays)

    def starts_after(self, moment: datetime) -> Iterator[datetime]:
        """Never ends. A time that summer time skips is late, and one it repeats comes once."""
        first = moment.astimezone(self.zone).date()
        for day in (first + timedelta(days=days) for days in itertools.count()):
            start = datetime.combine(day, self.at, self.zone).astimezone(UTC)
            if day.weekday() in self.weekdays and start > moment:
                yield start


class Slot(NamedTuple):
    when: Recurrence
    deals: int
    minutes: int
    title: str


@cache
def zone_names() -> set[str]:
    return zoneinfo.available_timezones()


def zone_named(name: str) -> zoneinfo.ZoneInfo:
    # Listing them takes a while, and most sites start in UTC.
    if name != "UTC" and name not in zone_names():
        raise ValueError("name a time zone, such as Europe/Oslo.")
    return zoneinfo.ZoneInfo(name)


def read_slots(text: str, zone: zoneinfo.ZoneInfo) -> tuple[Slot, ...]:
    """Raises `ValueError` with the part at fault, and why."""
    parts = [] if text.strip() == "off" else [" ".join(each.split()) for each in text.split(";")]
    slots: list[Slot] = []
    for part in filter(None, parts):
        slot = _read_slot(part, zone)
        if any(other.when.meets(slot.when) for other in slots):
            raise ValueError(f"{part!r} starts at the same time as another.")
        slots.append(slot)
    return tuple(slots)


def _read_slot(part: str, zone: zoneinfo.ZoneInfo) -> Slot:
    match = _SLOT.fullmatch(part)
    if match is None:
        raise ValueError(f"{part!r} must give days, a time, and deals x minutes: fri 19:30 3x20.")
    days, hour, minute, deals, minutes, title = match.groups("")
    named = _DAYS if days.lower() == "daily" else days.lower().split(",")
    if not set(named) <= set(_DAYS):
        raise ValueError(f"{part!r} must begin with daily, or with some of {','.join(_DAYS)}.")
    if not (1 <= int(deals) <= MOST_DEALS and 1 <= int(minutes) <= MOST_MINUTES):
        raise ValueError(f"{part!r} must have 1 to {MOST_DEALS} deals, in 1 to {MOST_MINUTES} min.")
    if len(title) > LONGEST_TITLE:
        raise ValueError(f"{part!r} has a title of more than {LONGEST_TITLE} characters.")
    when = Recurrence(frozenset(map(_DAYS.index, named)), time(int(hour), int(minute)), zone)
    return Slot(when, int(deals), int(minutes), title)
