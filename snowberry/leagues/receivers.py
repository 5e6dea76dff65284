from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db.models.signals import post_delete
from django.dispatch import receiver

from snowberry.daily.signals import attempt_changed, result_changed
from snowberry.leagues import actions, champions, notices, queries, weighing
from snowberry.platform.api.errors import Refusal
from snowberry.play.models import Game, Standing
from snowberry.players.models import Player
from snowberry.players.signals import player_changed
from snowberry.races import signals as races
from snowberry.races.models import Race
from snowberry.races.signals import race_moved


@receiver(result_changed)
def announce_result(day: date, game: Game, **_: Any) -> None:
    if actions.announce(game.player_id) and game.standing == Standing.RANKED:
        weighing.ask_to_weigh([game])
    if game.standing in (Standing.RANKED, Standing.REMOVED):
        champions.ask_to_redecide(game.player_id, day)


@receiver([player_changed, attempt_changed])
def announce_player(player: Player, **_: Any) -> None:
    actions.announce(player.pk)


@receiver(races.league_asked)
def describe_league(league_id: UUID, **_: Any) -> races.League | None:
    try:
        league = queries.league_named(league_id)
    except Refusal:
        return None
    members = frozenset(each.player_id for each in league.memberships.all())
    return races.League(league.name, queries.acting_owner(league), members)


@receiver(race_moved)
def let_week_stand_alone(race: Race, now: datetime, **_: Any) -> None:
    """A week that has another time is no longer one of the series, which makes up for it."""
    if race.league:
        notices.WEEKLY.withdraw(race.pk)
        race.weeklies.update(due_at=now)
        race.weeklies.clear()


@receiver(post_delete, sender=Race)
def withdraw_reminders(instance: Race, **_: Any) -> None:
    if instance.league:
        notices.WEEKLY.withdraw(instance.pk)
