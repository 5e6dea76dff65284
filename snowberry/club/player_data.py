from datetime import datetime
from typing import Any

from snowberry.club.announcing import text_for_home
from snowberry.players.data import PlayerData, register
from snowberry.players.models import Player


@register
class ClubData(PlayerData):
    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        return {"announcement": text_for_home()}
