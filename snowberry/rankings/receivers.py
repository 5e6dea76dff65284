from typing import Any

from django.dispatch import receiver

from snowberry.players.locks import LockedPlayer
from snowberry.players.signals import player_changed
from snowberry.rankings import actions


@receiver(player_changed)
def relist(player: LockedPlayer, **_: Any) -> None:
    actions.relist(player)
