from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.dispatch import receiver

from snowberry.daily.models import Attempt
from snowberry.daily.signals import attempt_started, result_changed
from snowberry.leagues import actions, champions, downloads, queries, watching, weighing
from snowberry.platform.api.errors import Refusal
from snowberry.play.models import Game, Standing
from snowberry.play.signals import game_finished, watching_asked
from snowberry.players.models import Player
from snowberry.players.signals import download_asked, player_changed, player_leaving
from snowberry.races import signals as races
from snowberry.rankings.signals import recount_asked


@receiver(result_changed)
def announce_result(attempt: Attempt, game: Game, **_: Any) -> None:
    if actions.announce(attempt.player_id) and game.standing == Standing.RANKED:
        weighing.ask_to_weigh([game])
    if game.standing in (Standing.RANKED, Standing.REMOVED):
        champions.ask_to_redecide(attempt.player_id, attempt.day_id)


@receiver(game_finished)
def announce_resignation(game: Game, **_: Any) -> None:
    if game.daily and game.final:
        actions.announce(game.player_id)


@receiver([player_changed, attempt_started])
def announce_player(player: Player, **_: Any) -> None:
    actions.announce(player.pk)


@receiver(player_leaving)
def leave_leagues(player: Player, **_: Any) -> None:
    actions.leave_all(player)
    champions.forget(player)


@receiver(recount_asked)
def recount_titles(player: Player, **_: Any) -> bool:
    return not player.is_guest and champions.recount(player)


@receiver(watching_asked)
def let_mates_watch(viewer: Player, game: Game, **_: Any) -> bool:
    return watching.may_watch(viewer, game)


@receiver(races.league_asked)
def describe_league(league_id: UUID, **_: Any) -> races.League | None:
    try:
        league = queries.league_named(league_id)
    except Refusal:
        return None
    members = frozenset(each.player_id for each in league.memberships.all())
    return races.League(league.name, queries.acting_owner(league), members)


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Iterable[Any]]:
    return downloads.sections_of(player)
