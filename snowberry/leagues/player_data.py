from datetime import datetime
from typing import Any

from snowberry.leagues import actions, champions, downloads, today
from snowberry.membership.queries import league_ids_of
from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.races.models import Race
from snowberry.races.queries import next_race
from snowberry.races.schedule import next_public
from snowberry.races.shapes import NextRace


@register
class LeagueData(PlayerData):
    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        tournament = _next_race(next_public(player, now), now)
        if player is None:
            return {"tournament": tournament}
        league_ids = league_ids_of(player.pk)
        race, is_joined = next_race(player, now, league_ids)
        return {
            "tournament": tournament,
            "race": _next_race(race, now, is_joined),
            "leagues": today.mates_today(player, now.date()) if league_ids else [],
        }

    def download(self, player: Player) -> Sections:
        return downloads.sections_of(player)

    def recount(self, player: LockedPlayer) -> bool:
        return not player.is_guest and champions.recount(player)

    def withdraw(self, player: LockedPlayer) -> None:
        actions.leave_all(player)
        champions.forget(player)


def _next_race(race: Race | None, now: datetime, joined: bool = False) -> NextRace | None:
    if race is None:
        return None
    return NextRace.model_validate(vars(race) | {"state": race.state_at(now), "joined": joined})
