"""Dealing to those who have come for their cards. Someone who never turns up loses no game."""

from collections.abc import Collection, Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from snowberry.platform.sockets.hub import push
from snowberry.play import starting
from snowberry.play.terms import Clock, Help, Terms
from snowberry.races.drawing import draw_through
from snowberry.races.locks import lock_players, lock_race
from snowberry.races.models import KIND, Leg, Race
from snowberry.races.queries import field_of
from snowberry.races.standings import Place


def deal_to(race: Race, places: Iterable[Place], now: datetime) -> bool:
    """Those of them who are between deals get their next. Says whether any were."""
    waiting = [each for each in places if each.is_active and not (each.done or each.game_id)]
    if not waiting or race.state_at(now) != "running":
        return False
    draw_through(race, max(each.played for each in waiting))
    _deal(race, [each.player_id for each in waiting if each.player_id])
    return True


@transaction.atomic
def _deal(race: Race, player_ids: Collection[int]) -> None:
    active = lock_players(player_ids)
    race = lock_race(race.pk)
    if race.starts_at is None or race.state_at(timezone.now()) != "running":
        return
    dealt = Leg.objects.filter(entry=OuterRef("pk"), index=OuterRef("played"))
    waiting = field_of(race).filter(~Exists(dealt), player__in=active, done=False)
    rows = list(waiting.values_list("pk", "player", "cells", "played", "joined_at", "acted_at"))
    drawn = race.drawn.filter(index__in={row[3] for row in rows}).select_related("deal")
    deals = {(each.index, each.cells): each.deal for each in drawn}
    terms = Terms(Clock.SERVER, Help.NONE, race.undo, race.ends_at, secret_until=race.ends_at)
    legs = []
    for entry_id, player_id, cells, index, joined_at, acted_at in rows:
        if deal := deals.get((index, race.cells if cells is None else cells)):
            began = acted_at or max(race.starts_at, joined_at)
            game = starting.dealt(player_id, deal, KIND, terms, began)
            legs.append(Leg(entry_id=entry_id, index=index, game=game))
    starting.start_all([leg.game for leg in legs])
    Leg.objects.bulk_create(legs)
    push(race.topic, {})
