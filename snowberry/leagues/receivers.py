from datetime import date
from typing import Any

from django.dispatch import receiver

from snowberry.daily.signals import attempt_changed, result_changed
from snowberry.leagues import accuracy, actions, champions
from snowberry.play.models import Game, Standing
from snowberry.players.models import Player
from snowberry.players.signals import player_changed


@receiver(result_changed)
def announce_result(day: date, game: Game, **_: Any) -> None:
    if actions.announce(game.player_id) and game.standing == Standing.RANKED:
        accuracy.ask_for_accuracy([game])
    champions.ask_to_redecide(game.player_id, day)


@receiver([player_changed, attempt_changed])
def announce_player(player: Player, **_: Any) -> None:
    actions.announce(player.pk)
