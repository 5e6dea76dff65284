from datetime import datetime
from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from snowberry.deals.models import Deal
from snowberry.platform.sockets.hub import push
from snowberry.play.models import Game
from snowberry.play.signals import game_finished
from snowberry.players.models import Player
from snowberry.players.signals import download_asked, guest_adopted, player_changed, player_leaving
from snowberry.races import computers, entering, history, nicknames, notices, queries, scoring
from snowberry.races.models import KIND, Race
from snowberry.races.signals import deal_drawn
from snowberry.rankings.signals import field_rated


@receiver(game_finished)
def record_result(game: Game, now: datetime, **_: Any) -> None:
    if game.kind == KIND:
        scoring.record(game, now)


@receiver(deal_drawn)
def plan_computers(race: Race, deal: Deal, **_: Any) -> None:
    computers.plan(race, deal)


@receiver(guest_adopted)
def hand_over_entries(guest: Player, player: Player, **_: Any) -> None:
    entering.hand_over_entries(guest, player)
    announce_player(player)


@receiver(player_leaving)
def give_up_entries(player: Player, **_: Any) -> None:
    entering.give_up_entries(player.race_entries.all())


@receiver(player_changed)
def announce_player(player: Player, **_: Any) -> None:
    for entry in queries.entries_of(player).order_by("-pk")[:5]:
        push(entry.race.topic, {})
    for entry in queries.entries_of(player).filter(rank=None, race__finished_at=None):
        nicknames.mark_doubles_of(player, entry.race)


@receiver(field_rated)
def announce_ratings(event: str, **_: Any) -> None:
    kind, _space, race_id = event.partition(" ")
    if kind == KIND:
        push(Race(pk=race_id).topic, {})


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Any]:
    return {"races": history.for_download(player)}


@receiver(post_delete, sender=Race)
def withdraw_notices(instance: Race, **_: Any) -> None:
    if instance.league:
        notices.SCHEDULED.withdraw(instance.pk)
