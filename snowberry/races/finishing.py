"""Storing a race's results. Whoever first sees that it is over does it: a reader, or a worker."""

import bisect
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, Max, OuterRef
from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.platform.sockets.hub import push
from snowberry.play.ending import LAST_MOVES
from snowberry.play.models import Game
from snowberry.players.locks import lock_players
from snowberry.races.models import Entry, Leg, Race
from snowberry.races.queries import field_of, people_in
from snowberry.races.standings import Place, is_rated, places_in
from snowberry.rankings.fields import rate_field

STALE_LOBBY = timedelta(days=1)
_SWEPT_WITHIN = timedelta(days=7)
"""Older ones have been looked at, unless no worker ran for this long."""


def finish_after_commit(race: Race) -> None:
    """Two who finish at once each see the other still playing, until both have committed."""
    transaction.on_commit(lambda: finish_if_over(race, timezone.now()), robust=True)


def finish_if_over(race: Race, now: datetime) -> bool:
    """Says whether `race` is out of date. It locks the whole field, so call it with no lock."""
    if _ended_at(race, now) is None:
        return False
    while not _finish(race, now):
        pass
    return True


def _ended_at(race: Race, now: datetime) -> datetime | None:
    """None until results are due, and once they are stored."""
    if race.finished_at or race.starts_at is None or race.ends_at is None or now < race.starts_at:
        return None
    people = people_in(race)
    if not race.runs_to_limit and not people.filter(done=False).exists():
        last = field_of(race).aggregate(last=Max("acted_at"))["last"]
        if last or not race.scheduled:  # A tournament that nobody has come to waits for them.
            return min(max(last or now, race.starts_at), race.ends_at)
    return race.ends_at if now >= race.ends_at + LAST_MOVES else None


@transaction.atomic
def _finish(seen: Race, now: datetime) -> bool:
    """False if the field changed before it was locked."""
    player_ids = set(people_in(seen).values_list("player", flat=True))
    lock_players(player_ids)
    race = Race.objects.select_for_update(no_key=True).filter(pk=seen.pk).first()
    if race is None or (ended_at := _ended_at(race, now)) is None:
        return True
    if not player_ids.issuperset(people_in(race).values_list("player", flat=True)):
        return False
    push(race.topic, {})
    race.finished_at = ended_at
    race.save(update_fields=["finished_at"])
    if ended_at != race.ends_at:
        games = Leg.objects.filter(entry__race=race).values("game")
        Game.objects.filter(pk__in=games).update(secret_until=ended_at)
        Deal.objects.filter(pk__in=race.drawn.values("deal")).update(reserved_until=ended_at)
    places = store_ranks(race)
    if race.scheduled and not places:
        race.delete()
    elif is_rated(places):
        # A win that may not stand would move everyone's rating, so its player is left out.
        ranks = {
            each.player_id: each.rank
            for each in places
            if each.player_id and each.who.kind == "account" and each.started and not each.held
        }
        rate_field(race.event, ranks, ended_at)
    return True


def store_ranks(race: Race) -> list[Place]:
    """For a locked race that has finished. Only those who took part have one."""
    places = places_in(race, timezone.now())
    ranks = [place.rank for place in places if place.started]
    entries = [
        Entry(pk=place.id, rank=place.rank, beaten=len(ranks) - bisect.bisect(ranks, place.rank))
        for place in places[: len(ranks)]
    ]
    Entry.objects.bulk_update(entries, ["rank", "beaten"], batch_size=200)
    return places


def wind_up(now: datetime) -> None:
    """Finishes the races that nobody is looking at, and clears away those that nobody played."""
    unfinished = Race.objects.filter(finished_at=None)
    for race in unfinished.filter(ends_at__lte=now - LAST_MOVES):
        finish_if_over(race, now)
    unfinished.filter(starts_at=None, host_seen_at__lt=now - STALE_LOBBY).delete()
    recent = Race.objects.filter(ends_at__range=(now - _SWEPT_WITHIN, now), scheduled=True)
    recent = recent.exclude(finished_at=None)
    recent.filter(~Exists(Entry.objects.filter(race=OuterRef("pk"), rank__isnull=False))).delete()
