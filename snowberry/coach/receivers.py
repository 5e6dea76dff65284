from collections.abc import Iterable
from typing import Any

from django.dispatch import receiver

from snowberry.coach import downloads
from snowberry.coach.models import Grade
from snowberry.players.models import Player
from snowberry.players.signals import download_asked, guest_adopted


@receiver(guest_adopted)
def hand_over_grades(guest: Player, player: Player, **_: Any) -> None:
    Grade.objects.filter(player=guest).update(player=player)


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Iterable[downloads.Item]]:
    return downloads.sections_of(player)
