from typing import Any

from django.dispatch import receiver

from snowberry.daily import attempts, medals
from snowberry.players.locks import LockedPlayer
from snowberry.players.signals import player_changed


@receiver(player_changed)
def show_as_changed(player: LockedPlayer, **_: Any) -> None:
    attempts.announce_leaderboards_of(player)
    medals.relist(player)
