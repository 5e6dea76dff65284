"""On a site for members, a race's host can let visitors into that race. They play as guests."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from snowberry.players.models import Player
from snowberry.races.models import Entry, Leg, Race

RESULTS_SHOWN_FOR = timedelta(days=1)
"""The link then closes, so that it does not name members for ever."""


def _open_races() -> QuerySet[Race]:
    is_recent = Q(ends_at=None) | Q(ends_at__gt=timezone.now() - RESULTS_SHOWN_FOR)
    return Race.objects.filter(is_recent, visitors=True)


def may_see(race_id: UUID) -> bool:
    return _open_races().filter(pk=race_id).exists()


def may_play(guest: Player | None, game_id: UUID) -> bool:
    legs = Leg.objects.filter(game=game_id, entry__race__in=_open_races())
    return guest is not None and legs.filter(entry__player=guest).exists()


def is_visitor(player: Player) -> bool:
    return settings.SNOWBERRY.members_only and player.is_guest


def among(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    guests = entries.filter(player__is_guest=True)
    return guests if settings.SNOWBERRY.members_only else guests.none()


def without_visitors(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """A visitor never becomes a race's host, and keeps no lobby open."""
    return entries.filter(player__is_guest=False) if settings.SNOWBERRY.members_only else entries
