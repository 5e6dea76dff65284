from typing import Any

from django.dispatch import receiver

from snowberry.challenges import actions
from snowberry.play.models import Game, Standing
from snowberry.play.signals import game_stopped, win_overruled


@receiver(game_stopped)
def announce_result(game: Game, **_: Any) -> None:
    if game.is_over:
        actions.announce_result(game)


@receiver(win_overruled)
def announce_ruling(game: Game, was: Standing, **_: Any) -> None:
    actions.announce_ruling(game, was)
