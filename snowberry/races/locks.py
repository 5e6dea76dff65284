"""A race is locked after its players and before their games, as a league is."""

from collections.abc import Collection
from uuid import UUID

from snowberry.platform.api.errors import not_found
from snowberry.players.models import Player
from snowberry.races.models import Race


def lock_race(race_id: UUID) -> Race:
    if race := Race.objects.select_for_update(no_key=True).filter(pk=race_id).first():
        return race
    raise not_found("race")


def lock_players(player_ids: Collection[int]) -> set[int]:
    """In the order of their ids, so that two crowds cannot deadlock. Gives the active ones."""
    players = Player.objects.filter(pk__in=player_ids).order_by("pk")
    rows = players.select_for_update(no_key=True).values_list("pk", "is_active")
    return {key for key, is_active in rows if is_active}
