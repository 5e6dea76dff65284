from typing import Any

from django.dispatch import receiver

from snowberry.play.models import Game
from snowberry.play.signals import win_overruled
from snowberry.profiles import counting


@receiver(win_overruled)
def forget_rivals_careers(game: Game, **_: Any) -> None:
    counting.forget_careers_with(game)
