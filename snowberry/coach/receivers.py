from typing import Any

from django.dispatch import receiver

from snowberry.coach.models import Grade
from snowberry.players.models import Player
from snowberry.players.signals import guest_adopted


@receiver(guest_adopted)
def hand_over_grades(guest: Player, player: Player, **_: Any) -> None:
    Grade.objects.filter(player=guest).update(player=player)
