from datetime import datetime
from typing import Any

from django.dispatch import receiver

from snowberry.daily import actions
from snowberry.play.models import Game
from snowberry.play.signals import game_assisted, game_won
from snowberry.players.models import Player
from snowberry.players.signals import player_changed, player_leaving


@receiver(game_won)
def record_win(game: Game, now: datetime, **_: Any) -> None:
    if game.daily:
        actions.record_win(game, now)


@receiver(game_assisted)
def record_assistance(game: Game, **_: Any) -> None:
    if game.daily:
        actions.record_assistance(game)


@receiver(player_changed)
def relist(player: Player, **_: Any) -> None:
    actions.relist(player)


@receiver(player_leaving)
def leave_boards(player: Player, **_: Any) -> None:
    actions.announce_boards_of(player)
