from collections.abc import Collection
from typing import Any

from django.dispatch import receiver

from snowberry.play.models import Game
from snowberry.play.signals import honours_moved, win_overruled
from snowberry.profiles import counting


@receiver(win_overruled)
def forget_own_career(game: Game, **_: Any) -> None:
    counting.forget_careers([game.player_id])


@receiver(honours_moved)
def forget_rivals_careers(player_ids: Collection[int], **_: Any) -> None:
    counting.forget_careers(player_ids)
