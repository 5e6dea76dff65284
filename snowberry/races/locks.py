"""A race is locked after its players and before their games, as a league is."""

from uuid import UUID

from snowberry.platform.api.errors import not_found
from snowberry.races.models import Race


def lock_race(race_id: UUID) -> Race:
    if race := Race.objects.select_for_update(no_key=True).filter(pk=race_id).first():
        return race
    raise not_found("race")
