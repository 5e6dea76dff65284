"""Finding who may be due a reminder."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from snowberry.platform.jobs import Lane, job
from snowberry.platform.sql import insert_copies
from snowberry.platform.transactions import spaced
from snowberry.players.models import Player
from snowberry.players.zones import zone_of
from snowberry.reminders.kinds import KINDS, Kind
from snowberry.reminders.models import Reminder, Subscription
from snowberry.reminders.sending import send

AWAY_AT_MOST = timedelta(days=14)
BATCH = 500
PIECE_PLAYERS = 5000


@job(Lane.STOCK, every=timedelta(minutes=5))
def queue() -> bool:
    clocks, left = list(_subscribers_by_clock()), PIECE_PLAYERS
    for kind in KINDS.values():
        for local_now, players in clocks:
            left -= _queue(kind, local_now, players, most=left)
            if not left:
                return True
    return False


def _subscribers_by_clock() -> Iterator[tuple[datetime, QuerySet[Player]]]:
    """Yields each time that it is somewhere, with those there who have not stayed away."""
    now, zones = timezone.now(), defaultdict(list)
    for name in Subscription.objects.values_list("player__zone", flat=True).distinct():
        zones[now.astimezone(zone_of(Player(zone=name))).utcoffset()].append(name)
    subscribers = Player.objects.filter(
        Exists(Subscription.objects.filter(player=OuterRef("pk"))),
        is_active=True,
        last_seen__gte=now.date() - AWAY_AT_MOST,
    )
    for names in zones.values():
        yield now.astimezone(zone_of(Player(zone=names[0]))), subscribers.filter(zone__in=names)


def _queue(kind: Kind, local_now: datetime, players: QuerySet[Player], most: int) -> int:
    """Returns how many it queued."""
    due = kind.may_be_due(local_now)
    if due is None:
        return 0
    day = local_now.date()
    # Someone who flies west may come to a day before one that they were reminded on.
    had = Reminder.objects.filter(player=OuterRef("pk"), kind=kind.name, day__gte=day)
    wanting = players.filter(due, ~Exists(had), **{f"reminded__{kind.name}": True})
    ids = list(wanting.values_list("pk", flat=True)[:most])
    reminder = Reminder(kind=kind.name, day=day, due_at=timezone.now(), is_urgent=kind.is_urgent)
    for start in spaced(range(0, len(ids), BATCH)):
        with transaction.atomic():
            insert_copies(reminder, unless_there=True, player_id=ids[start : start + BATCH])
            send.ask()
    return len(ids)
