"""Who is still at a running race, so that those who are done need not wait for the rest in vain."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction

from snowberry.races.models import Entry, Leg, Race
from snowberry.races.queries import people_in

AWAY = timedelta(minutes=1)
"""Someone has gone who has neither had the race open nor moved for this long."""
NOTED_EVERY = timedelta(seconds=15)


def note(race: Race, player_ids: Collection[int], now: datetime) -> None:
    """Records that these players have the race open."""
    if not player_ids or not _can_end_early(race, now):
        return
    due = people_in(race).filter(player__in=player_ids, done=False, seen_at__lte=now - NOTED_EVERY)
    if due.exists():
        with transaction.atomic():
            # A row that is locked is noted at the next reading, so this cannot deadlock.
            free = due.select_for_update(no_key=True, skip_locked=True).values_list("pk", flat=True)
            Entry.objects.filter(pk__in=list(free)).update(seen_at=now)


def have_the_rest_gone(race: Race, now: datetime) -> bool:
    """Says whether someone is done, and all who are not have gone or never came."""
    since = now - AWAY
    if not _can_end_early(race, now) or race.span[0] > since:
        return False
    people = people_in(race)
    awaited = people.filter(done=False)
    return (
        people.filter(done=True).exists()
        and not awaited.filter(seen_at__gt=since).exists()
        and not Leg.objects.filter(entry__in=awaited, game__acted_at__gt=since).exists()
    )


def _can_end_early(race: Race, now: datetime) -> bool:
    return race.state_at(now) == "running" and not race.runs_to_limit
