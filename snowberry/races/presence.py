"""Who is still at a race, so that nobody waits in vain for its host or for a rival."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction

from snowberry.races.models import DONE, Entry, EntryStatus, Leg, Race
from snowberry.races.queries import people_in

AWAY = timedelta(minutes=1)
"""Someone has gone who has neither had the race open nor moved for this long."""
NOTED_EVERY = timedelta(seconds=15)


def note(race: Race, player_ids: Collection[int], now: datetime) -> None:
    """Records that these players have the race open."""
    if player_ids and race.starts_at is None:
        _note_host(race, player_ids, now)
    elif player_ids and _can_end_early(race, now):
        _note_racers(race, player_ids, now)


def _note_host(race: Race, player_ids: Collection[int], now: datetime) -> None:
    if now - race.host_seen_at < NOTED_EVERY:
        return
    if people_in(race).filter(is_host=True, player__in=player_ids, player__is_active=True).exists():
        race.host_seen_at = now
        Race.objects.filter(pk=race.pk).update(host_seen_at=now)


def _note_racers(race: Race, player_ids: Collection[int], now: datetime) -> None:
    racing = race.entries.filter(player__in=player_ids, status=EntryStatus.ENTERED)
    due = racing.filter(seen_at__lte=now - NOTED_EVERY)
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
    awaited = people.exclude(status__in=DONE)
    return (
        people.filter(status__in=DONE).exists()
        and not awaited.filter(seen_at__gt=since).exists()
        and not Leg.objects.filter(entry__in=awaited, game__acted_at__gt=since).exists()
    )


def _can_end_early(race: Race, now: datetime) -> bool:
    return race.state_at(now) == "running" and not race.runs_to_limit
