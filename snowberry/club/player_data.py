from datetime import datetime
from typing import Any

from django.contrib.admin.models import LogEntry

from snowberry.club.announcing import text_for_home
from snowberry.players.data import PlayerData, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player


@register
class ClubData(PlayerData):
    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        return {"announcement": text_for_home()}

    def withdraw(self, player: LockedPlayer) -> None:
        """Django's admin logs the name of each account that it changes or deletes."""
        of_players = LogEntry.objects.filter(content_type__model="player")
        of_players.filter(object_id=str(player.pk)).update(object_repr="a deleted account")
