from typing import Any

from django.dispatch import receiver

from snowberry.play import actions
from snowberry.players.models import Player
from snowberry.players.signals import guest_adopted


@receiver(guest_adopted)
def hand_over_games(guest: Player, player: Player, **_: Any) -> None:
    actions.hand_over(guest, player)
