from datetime import datetime
from typing import Any

from snowberry.players.data import PlayerData, register
from snowberry.players.models import Player
from snowberry.races.shapes import next_race
from snowberry.tournaments.public import next_public


@register
class TournamentData(PlayerData):
    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        race = next_public(player, now)
        return {"tournament": next_race(race, now)} if race else {}
