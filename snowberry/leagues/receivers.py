from typing import Any

from django.dispatch import receiver

from snowberry.daily.models import Attempt
from snowberry.daily.signals import result_changed
from snowberry.leagues import actions
from snowberry.players.models import Player
from snowberry.players.signals import player_changed, player_leaving


@receiver(result_changed)
def announce_result(attempt: Attempt, **_: Any) -> None:
    actions.announce(attempt.player_id)


@receiver(player_changed)
def announce_player(player: Player, **_: Any) -> None:
    actions.announce(player.pk)


@receiver(player_leaving)
def leave_leagues(player: Player, **_: Any) -> None:
    actions.leave_all(player)
