"""The site's public tournaments, which follow the host's timetable."""

import contextlib
import uuid
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.platform.api.errors import Refusal
from snowberry.platform.club import stored_club
from snowberry.platform.jobs import Lane, job
from snowberry.platform.sockets.hub import push
from snowberry.players.models import Player
from snowberry.races.arranging import arrange
from snowberry.races.models import Race

AHEAD = timedelta(days=7)
_IDS = uuid.UUID("6f0e0a53-5d3c-4c0b-9a57-1f4be2c7d820")
_NEXT_PUBLIC = """
    SELECT *, NOT EXISTS (
        SELECT 1 FROM races_entry WHERE race_id = races_race.id AND status = 'entered'
    ) AS empty
    FROM races_race WHERE scheduled AND public AND finished_at IS NULL AND ends_at > %s
    AND NOT EXISTS (SELECT 1 FROM races_entry WHERE race_id = races_race.id AND player_id = %s)
    ORDER BY starts_at, id LIMIT 1
"""


def public_tournaments() -> QuerySet[Race]:
    return Race.objects.filter(scheduled=True, public=True)


def still_open(races: QuerySet[Race], now: datetime) -> QuerySet[Race]:
    """Returns those to come or under way, the soonest first."""
    return races.filter(finished_at=None, ends_at__gt=now).order_by("starts_at", "pk")


def next_public(player: Player | None, now: datetime) -> Race | None:
    """Returns the soonest that the player is not in. Its `empty` is set if nobody else is."""
    return next(iter(Race.objects.raw(_NEXT_PUBLIC, [now, player.pk if player else None])), None)


@job(Lane.RESULTS, every=timedelta(minutes=1))
def keep_schedule() -> None:
    """When the timetable changes, a tournament that someone has joined is still held."""
    now = timezone.now()
    wanted = _timetabled(now)
    for race in public_tournaments().filter(finished_at=None, starts_at__gt=now):
        asked = wanted.get(race.pk)
        if asked is None or any(getattr(race, name) != value for name, value in asked.items()):
            _drop_if_empty(race)
    made = set(Race.objects.filter(pk__in=wanted).values_list("pk", flat=True))
    for key in wanted.keys() - made:
        with contextlib.suppress(Refusal):  # Another worker has just made it.
            arrange(Race(id=key, public=True), None, now, **wanted[key])


def _timetabled(now: datetime) -> dict[uuid.UUID, dict[str, Any]]:
    """An id that follows from its start makes a race the only one, however many workers try."""
    return {
        uuid.uuid5(_IDS, start.isoformat()): {
            "starts_at": start,
            "title": title,
            "deals": deals,
            "minutes": minutes,
        }
        for when, deals, minutes, title in stored_club().slots
        for start in takewhile(lambda start: start <= now + AHEAD, when.starts_after(now))
    }


@transaction.atomic
def _drop_if_empty(seen: Race) -> None:
    race = Race.objects.select_for_update().filter(pk=seen.pk).first()
    if race and not race.entries.exists():
        push(race.topic, {})
        race.delete()
