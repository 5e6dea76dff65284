from collections.abc import Iterable
from typing import Any

from django.dispatch import receiver

from snowberry.challenges import actions, lists, shapes
from snowberry.play.models import Game
from snowberry.play.signals import game_finished, win_overruled
from snowberry.players.models import Player
from snowberry.players.signals import download_asked, guest_adopted, player_leaving


@receiver(game_finished)
def announce_result(game: Game, **_: Any) -> None:
    actions.announce_result(game)


@receiver(win_overruled)
def announce_ruling(game: Game, **_: Any) -> None:
    actions.announce_ruling(game)


@receiver(guest_adopted)
def hand_over_challenges(guest: Player, player: Player, **_: Any) -> None:
    actions.hand_over(guest, player)


@receiver(player_leaving)
def withdraw_challenges(player: Player, **_: Any) -> None:
    actions.withdraw_all(player)


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Iterable[shapes.ListedChallenge]]:
    return {
        "challenges_sent": lists.for_download(lists.sent_by(player)),
        "challenges_received": lists.for_download(lists.received_by(player)),
    }
