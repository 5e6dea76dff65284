"""A race is locked after its players and before their games, as a league is."""

from uuid import UUID

from snowberry.races.models import Race
from snowberry.races.queries import no_race


def lock_race(race_id: UUID) -> Race:
    if race := Race.objects.select_for_update(no_key=True).filter(pk=race_id).first():
        return race
    raise no_race()
