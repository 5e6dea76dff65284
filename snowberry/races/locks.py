"""A race is locked after its players and before their games, as a league is."""

from uuid import UUID

from snowberry.membership.queries import find_league
from snowberry.players.locks import lock_players
from snowberry.players.models import Player
from snowberry.races.models import LockedRace
from snowberry.races.queries import race_named


def lock_members(league_id: UUID | None, asker: Player | None = None) -> None:
    """Locks a league's members before its races are arranged, unless an outsider is asking.

    The league's tournaments then change one at a time, so its limit holds. A change also replaces
    the members' notices, which the deletion of a member takes last of all.
    """
    league = find_league(league_id)
    if league and (asker is None or asker.pk in league.member_ids):
        lock_players(league.member_ids)


def lock_race(race_id: UUID) -> LockedRace:
    return LockedRace(race_named(race_id, lock=True))
