from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from snowberry.platform.sockets.hub import push
from snowberry.players.models import Player
from snowberry.players.signals import player_changed
from snowberry.races import entering, nicknames, notices, queries
from snowberry.races.models import EVENT_PREFIX, Race
from snowberry.rankings.signals import contest_rated


@receiver(player_changed)
def follow_player(player: Player, **_: Any) -> None:
    entering.leave_if_barred(player)
    for entry in queries.entries_of(player).order_by("-pk")[:5]:
        push(entry.race.topic, {})
    for entry in queries.entries_of(player).filter(rank=None, race__finished_at=None):
        nicknames.mark_doubles_of(player, entry.race)


@receiver(contest_rated)
def announce_ratings(event: str, **_: Any) -> None:
    if event.startswith(EVENT_PREFIX):
        push(Race(pk=event.removeprefix(EVENT_PREFIX)).topic, {})


@receiver(post_delete, sender=Race)
def withdraw_notices(instance: Race, **_: Any) -> None:
    if instance.is_for_league:
        notices.SCHEDULED.withdraw(instance.pk)
