from datetime import datetime
from typing import Any

from snowberry.leagues import actions, champions, downloads, today
from snowberry.membership.queries import league_ids_of
from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player


@register
class LeagueData(PlayerData):
    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        if player and league_ids_of(player.pk):
            return {"leagues": today.mates_today(player, now.date())}
        return {}

    def download(self, player: Player) -> Sections:
        return downloads.sections_of(player)

    def recount(self, player: LockedPlayer) -> bool:
        return not player.is_guest and champions.recount(player)

    def withdraw(self, player: LockedPlayer) -> None:
        actions.leave_all(player)
        champions.forget(player)
