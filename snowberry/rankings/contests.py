"""Rating contests among any number of players, and rating them again after a ruling.

Ratings follow from the events' finishing orders alone, taken in the order that they were handed
in. So one path serves a new event, a ruling, its undoing and a recount: an event is made due, and
rating it makes the next one due. A worker cuts a due event into batches and rates one in each
transaction, so nobody waits long for a lock, and a kill loses or repeats nothing.

A correction covers hidden players and those who were banned since. Someone who was banned when an
event was first rated stays out of it. Release 2.0 stored no finishing orders, so its events stay as
they were until a ruling concerns one. They are then all rated again from their games, with no limit
on races, and without the accounts that were deleted by then.
"""

import hashlib
import json
from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import JSONField, QuerySet, Value
from django.db.models.functions import Cast

from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import spaced
from snowberry.play.ways import Places, ways
from snowberry.rankings import estimates
from snowberry.rankings.models import Batch, DueEvent, RatedEvent, Rating, RatingChange, RatingKind
from snowberry.rankings.signals import contest_rated
from snowberry.rankings.skill import opponents, shares

BATCH_PLAYERS = 125


def rate_contest(event: str, places: Places, at: datetime, *, is_limited: bool = False) -> None:
    """Hands in a finishing order. A contest that its players can arrange at will `is_limited`.

    It locks no player, so it can be called in any transaction. A second call changes nothing.
    """
    handed_in = {"at": at, "places": _encoded(list(places.items())), "is_limited": is_limited}
    with transaction.atomic():
        _, is_new = RatedEvent.objects.get_or_create(name=event, defaults=handed_in)
        if is_new and len(places) > 1:
            DueEvent.objects.create(name=event, is_new=True)
            rate_events.ask()


def correct(event: str, places: Places) -> None:
    """Gives some of an event's players new places, and has it and all later events rated again."""
    DueEvent.objects.create(name=event, places=list(places.items()))
    rate_events.ask()


@job(Lane.RESULTS)
def rate_events() -> bool:
    return all(_take_a_step() for _ in spaced(piece()))


def catch_up() -> None:
    """Rates all that is due, here and now."""
    while rate_events():
        pass


def recount() -> int:
    """Rates again each event whose places are stored. Returns how many ratings were wrong."""
    catch_up()
    ratings = Rating.objects.filter(kind=RatingKind.PLAY)
    figures = ratings.values_list("player", "mu", "sigma", "results", "best")
    before = set(figures.all())
    _make_due(RatedEvent.objects.filter(places__isnull=False))
    catch_up()
    return len({player_id for player_id, *_ in before.symmetric_difference(figures.all())})


def is_rated(event: str) -> bool:
    """Says whether every player of the event has been rated."""
    waiting = DueEvent.objects.filter(is_new=True).values("name")
    return RatedEvent.objects.filter(name=event, batches=None).exclude(name__in=waiting).exists()


def events_named(prefix: str) -> set[str]:
    """Returns the names of the events that have been handed in."""
    return set(RatedEvent.objects.filter(name__startswith=prefix).values_list("name", flat=True))


@transaction.atomic
def rate_batch(event: str) -> bool:
    """Says whether more is left."""
    # The event's lock keeps out a second worker. No request takes it, so it can come first.
    rated = RatedEvent.objects.defer("places").select_for_update(no_key=True).get(name=event)
    batch = rated.batches.order_by("pk").first()
    if batch is None:
        return False
    estimates.rate(rated, batch.entries)
    batch.delete()
    if rated.batches.exists():
        return True
    contest_rated.send(RatedEvent, event=event)
    return False


def _take_a_step() -> bool:
    """Says whether there was anything to do."""
    if event := _half_rated():
        rate_batch(event)
        return True
    due = list(DueEvent.objects.order_by("pk"))
    events = RatedEvent.objects.filter(name__in={each.name for each in due}).order_by("pk")
    # A new event does not wait for a long correction, which rates it again on reaching it.
    new = events.filter(name__in=[each.name for each in due if each.is_new])
    rated = new.first() or events.first()
    if rated is None:  # These are rulings on contests that are not rated, or not yet.
        DueEvent.objects.filter(pk__in=[each.pk for each in due]).delete()
        return False
    # Release 2.0 kept only rounded ratings, so a correction of its events starts from the first.
    unstored = RatedEvent.objects.filter(places__isnull=True, pk__lt=rated.pk)
    if rated.places is None and _make_due(unstored):
        return True
    if not _half_rated():  # Another worker may have begun an event that this one builds on.
        _begin(rated, [each for each in due if each.name == rated.name])
    return True


def _half_rated() -> str | None:
    return Batch.objects.order_by("pk").values_list("event__name", flat=True).first()


def _make_due(events: QuerySet[RatedEvent]) -> bool:
    """Makes the first of the events due, and says whether there was one."""
    if name := events.order_by("pk").values_list("name", flat=True).first():
        DueEvent.objects.create(name=name)
    return bool(name)


def _begin(event: RatedEvent, due: Sequence[DueEvent]) -> None:
    """Stores the event's batches. They are worked out first, with nothing locked."""
    places = _places_of(event, dict(pair for each in due for pair in each.places))
    counted = {key: place for key, place in places.items() if place is not None}
    # One player alone, or a field that all tied, shows nothing about anyone.
    met = _results_in(event, counted) if len(set(counted.values())) > 1 else {}
    # They go by id, so that a batch's rows lie together in each index.
    entries = [(key, *met.get(key, ())) for key in sorted(places)]
    field = hashlib.sha256(repr(sorted(met)).encode()).hexdigest() if event.is_limited else ""
    batches = [
        Batch(event=event, entries=_encoded(entries[first : first + BATCH_PLAYERS]))
        for first in range(0, len(entries), BATCH_PLAYERS)
    ]
    stored = _encoded(list(places.items()))
    with transaction.atomic():
        row = RatedEvent.objects.filter(pk=event.pk)
        row.select_for_update(no_key=True).values("pk").get()
        taken = DueEvent.objects.filter(pk__in=[each.pk for each in due])
        if taken.count() < len(due):  # Another worker was quicker.
            return
        taken.delete()
        row.update(places=stored, field=field)
        Batch.objects.bulk_create(batches)
        _make_due(RatedEvent.objects.filter(pk__gt=event.pk))


def _encoded(rows: Sequence[Sequence[float | None]]) -> Cast:
    """Encoding a large field takes longer than writing it, so it is done before SQLite's lock."""
    return Cast(Value(json.dumps(rows)), JSONField())


def _places_of(event: RatedEvent, ruled: Places) -> Places:
    """Returns the present places of those who were handed in. A deleted account keeps its last."""
    latest = dict(ruled)
    for way in ways():
        latest.update(way.places_in(event.name))
    if event.places is not None:
        return {key: latest.get(key, place) for key, place in event.places}
    # Release 2.0 stored no field. It was those who were rated, and those left out as held.
    ids, rated = list(latest), set[int]()
    for first in range(0, len(ids), BATCH_PLAYERS):
        some = RatingChange.objects.filter(player__in=ids[first : first + BATCH_PLAYERS])
        rated.update(some.filter(event=event.name).values_list("player", flat=True))
    doubted = ruled.keys() | {key for key, place in latest.items() if place is None}
    field = latest.keys() if doubted and not rated else rated | doubted
    return {key: latest[key] for key in field}


def _results_in(event: RatedEvent, places: dict[int, int]) -> dict[int, tuple[float, float, float]]:
    """Returns each player's share, and the mu and sigma of the rest of the field."""
    order = sorted(places, key=lambda key: (places[key], key))
    field = [each.skill for each in estimates.before(event, order)]
    beaten = shares([places[key] for key in order])
    met = zip(order, beaten, opponents(field), strict=True)
    return {key: (share, *rest) for key, share, rest in met}
