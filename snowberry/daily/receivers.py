from collections.abc import Iterator
from typing import Any

from django.dispatch import receiver

from snowberry.daily import actions, medals, scores, streaks
from snowberry.play.actions import set_standing
from snowberry.play.models import Game, Standing
from snowberry.play.signals import game_assisted, game_finished
from snowberry.players.models import Player
from snowberry.players.signals import download_asked, player_changed, player_leaving
from snowberry.rankings.actions import Mark
from snowberry.rankings.signals import recount_asked, scores_asked


@receiver(game_finished)
def record_win(game: Game, **_: Any) -> None:
    if game.daily and game.is_won:
        actions.record_win(game, game.daily)


@receiver(game_assisted)
def record_assistance(game: Game, **_: Any) -> None:
    if game.daily:
        set_standing(game, Standing.ASSISTED)


@receiver([player_changed, player_leaving])
def announce_player(player: Player, **_: Any) -> None:
    actions.announce_boards_of(player)


@receiver(player_changed)
def relist_placings(player: Player, **_: Any) -> None:
    medals.relist(player)


@receiver(player_leaving)
def give_up_placings(player: Player, **_: Any) -> None:
    medals.forget(player)


@receiver(scores_asked)
def give_scores(player: Player, **_: Any) -> dict[str, Mark]:
    return scores.earned(player.attempts.all()) if not player.is_guest else {}


@receiver(recount_asked)
def recount_streak(player: Player, **_: Any) -> bool:
    return not player.is_guest and streaks.recount(player.pk)


@receiver(recount_asked)
def recount_placings(player: Player, **_: Any) -> bool:
    return not player.is_guest and medals.recount(player)


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Iterator[dict[str, Any]]]:
    return {"medals": medals.for_download(player)}
