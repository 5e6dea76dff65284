"""What a player's finished races add up to."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from snowberry.players.models import Player
from snowberry.races.models import Entry


class Podiums(NamedTuple):
    races: int
    first: int
    second: int
    third: int


class HeadToHead(NamedTuple):
    won: int
    lost: int
    tied: int


def results_of(player: Player) -> QuerySet[Entry]:
    """Of the races that they took part in, without those against computers."""
    computers = Entry.objects.filter(race=OuterRef("race"), removed=False).exclude(pace="")
    return player.race_entries.filter(~Exists(computers), rank__isnull=False)


def podiums_of(player: Player) -> Podiums:
    """A place counts only if someone finished behind."""
    places = {
        name: Count("pk", filter=Q(rank=rank, beaten__gt=0))
        for rank, name in enumerate(Podiums._fields[1:], start=1)
    }
    return Podiums(**results_of(player).aggregate(races=Count("pk"), **places))


def head_to_head(player: Player, rival: Player) -> HeadToHead:
    """From `player`'s side, over the races that both took part in."""
    met = player.race_entries.filter(
        rank__isnull=False, race__entries__player=rival, race__entries__rank__isnull=False
    )
    ranks = met.values_list("rank", "race__entries__rank")
    outcomes = Counter((own > other) - (own < other) for own, other in ranks)
    return HeadToHead(won=outcomes[-1], lost=outcomes[1], tied=outcomes[0])
