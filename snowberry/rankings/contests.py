"""Rating a contest among any number of players, from its finishing order.

Handing it in stores what each player did, in batches. A worker then rates one batch in each
transaction, so nobody waits long for a lock, and a kill loses or repeats nothing.
"""

from collections.abc import Mapping
from datetime import datetime

from django.db import transaction

from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import spaced
from snowberry.players.locks import lock_players
from snowberry.rankings import ratings
from snowberry.rankings.models import Batch, RatedEvent, RatingKind
from snowberry.rankings.signals import contest_rated
from snowberry.rankings.skill import Skill, opponents, shares

BATCH_PLAYERS = 125
_SKILLS_A_READ = 5000


def rate_contest(event: str, places: Mapping[int, int], at: datetime) -> None:
    """`places` is by player id: the least is the best, and equal ones tie.

    It locks no player, so it can be called in any transaction. A second call changes nothing.
    """
    # One player alone, or a field that all tied, shows nothing about anyone.
    entries = _entries(places) if len(set(places.values())) > 1 else []
    with transaction.atomic():
        rated, is_new = RatedEvent.objects.get_or_create(name=event, defaults={"at": at})
        if is_new and entries:
            Batch.objects.bulk_create(
                Batch(event=rated, entries=entries[first : first + BATCH_PLAYERS])
                for first in range(0, len(entries), BATCH_PLAYERS)
            )
            rate_event.ask(rated.pk)


@job(Lane.RESULTS)
def rate_event(event_id: int) -> bool:
    name = RatedEvent.objects.get(pk=event_id).name
    return all(rate_batch(name) for _ in spaced(piece()))


@transaction.atomic
def rate_batch(event: str) -> bool:
    """Says whether more is left."""
    # The event's lock keeps out a second worker. No request takes it, so it can come first.
    rated = RatedEvent.objects.select_for_update(no_key=True).get(name=event)
    batch = rated.batches.order_by("pk").first()
    if batch is None:
        return False
    met = {key: (Skill(mu, sigma), share) for key, share, mu, sigma in batch.entries}
    active = sorted(lock_players(met))
    ratings.record(RatingKind.PLAY, event, rated.at, {key: met[key] for key in active})
    batch.delete()
    if rated.batches.exists():
        return True
    contest_rated.send(RatedEvent, event=event)
    return False


def is_rated(event: str) -> bool:
    """Says whether every player of the event has been rated."""
    return RatedEvent.objects.filter(name=event, batches=None).exists()


def events_named(prefix: str) -> set[str]:
    """Returns the names of the events that have been handed in."""
    return set(RatedEvent.objects.filter(name__startswith=prefix).values_list("name", flat=True))


def unfinished_event() -> str | None:
    """Returns the oldest event with players left to rate, even if its own job was given up."""
    return Batch.objects.order_by("pk").values_list("event__name", flat=True).first()


def _entries(places: Mapping[int, int]) -> list[tuple[int, float, float, float]]:
    order = sorted(places, key=places.__getitem__)
    field: list[Skill] = []
    for first in range(0, len(order), _SKILLS_A_READ):
        field += ratings.skills_of(order[first : first + _SKILLS_A_READ], RatingKind.PLAY).values()
    beaten = shares([places[player_id] for player_id in order])
    met = zip(order, beaten, opponents(field), strict=True)
    # By id, so that a batch's rows lie together in each index.
    return sorted((player_id, share, *rest) for player_id, share, rest in met)
