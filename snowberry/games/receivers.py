from typing import Any

from django.dispatch import receiver

from snowberry.games.pushes import push_game
from snowberry.play.models import Game
from snowberry.play.signals import game_changed


@receiver(game_changed)
def tell_sockets(game: Game, origin: str = "", **_: Any) -> None:
    push_game(game, origin)
