from uuid import UUID

from django.db.models import QuerySet

from snowberry.membership.models import Membership
from snowberry.platform.sql import prepared
from snowberry.players.models import Player


@prepared
def league_ids_of(player_id: int) -> QuerySet[Membership, UUID]:
    return Membership.objects.filter(player=player_id).values_list("league", flat=True)


def are_mates(one: Player, other: Player) -> bool:
    return Membership.objects.filter(player=one, league__memberships__player=other).exists()
