from typing import Any

from django.dispatch import receiver

from snowberry.challenges import actions
from snowberry.play.models import Game
from snowberry.play.signals import game_finished
from snowberry.players.models import Player
from snowberry.players.signals import player_leaving


@receiver(game_finished)
def announce_result(game: Game, **_: Any) -> None:
    actions.announce_result(game)


@receiver(player_leaving)
def withdraw_challenges(player: Player, **_: Any) -> None:
    actions.withdraw_all(player)
