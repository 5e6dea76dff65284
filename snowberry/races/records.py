"""A player's finished races."""

from django.db.models import Exists, OuterRef, QuerySet

from snowberry.players.models import Player
from snowberry.races.models import Entry


def results_of(player: Player) -> QuerySet[Entry]:
    """Of the races that they took part in, without those against computers."""
    computers = Entry.objects.filter(race=OuterRef("race"), removed=False).exclude(pace="")
    return player.race_entries.filter(~Exists(computers), rank__isnull=False)
