from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.dispatch import receiver

from snowberry.climbs import actions, queries, scores, shapes
from snowberry.climbs.models import KIND
from snowberry.play.models import Game
from snowberry.play.signals import game_finished
from snowberry.players.models import Player
from snowberry.players.signals import download_asked, guest_adopted, player_leaving
from snowberry.rankings.actions import Mark
from snowberry.rankings.signals import scores_asked


@receiver(game_finished)
def record_result(game: Game, now: datetime, **_: Any) -> None:
    if game.kind == KIND:
        actions.record_result(game, now)


@receiver(guest_adopted)
def hand_over_climbs(guest: Player, player: Player, **_: Any) -> None:
    actions.hand_over(guest, player)


@receiver(player_leaving)
def free_deals(player: Player, **_: Any) -> None:
    actions.free_deals(player)


@receiver(scores_asked)
def give_scores(player: Player, **_: Any) -> dict[str, Mark]:
    return scores.earned(player)


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Iterator[shapes.ClimbWithGames]]:
    return {"climbs": queries.for_download(player)}
