from typing import Any

from django.dispatch import receiver

from snowberry.players.models import Player
from snowberry.players.signals import player_changed, player_leaving
from snowberry.rankings import actions


@receiver(player_changed)
def relist(player: Player, **_: Any) -> None:
    actions.relist(player)


@receiver(player_leaving)
def forget(player: Player, **_: Any) -> None:
    actions.forget(player)
