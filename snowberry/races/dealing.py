"""Dealing to those who have come for their cards. Someone who never turns up loses no game."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from snowberry.platform.sockets.hub import push
from snowberry.platform.sql import insert_copies
from snowberry.play import starting
from snowberry.players.locks import lock_players
from snowberry.races import way
from snowberry.races.drawing import draw_through
from snowberry.races.models import Leg, Race
from snowberry.races.queries import field_of
from snowberry.races.standings import Place


def deal_to(race: Race, places: Iterable[Place], now: datetime) -> bool:
    """Those of them who are between deals get their next. Says whether any were."""
    waiting = [each for each in places if each.is_active and not (each.done or each.game_id)]
    state = race.state_at(now)
    if waiting and race.scheduled and state == "countdown":
        draw_through(race, 0)  # As a host's start does, for when no worker has.
    if not waiting or state != "running":
        return False
    draw_through(race, max(each.played for each in waiting))
    _deal(race, [each.player_id for each in waiting if each.player_id])
    return True


@transaction.atomic
def _deal(race: Race, player_ids: Collection[int]) -> None:
    active = lock_players(player_ids)
    race.refresh_from_db(fields=["finished_at"])
    if race.starts_at is None or race.state_at(timezone.now()) != "running":
        return
    dealt = Leg.objects.filter(entry=OuterRef("pk"), index=OuterRef("played"))
    waiting = field_of(race).filter(~Exists(dealt), player__in=active, done=False)
    # Not the race's lock, so that each web process deals to its own players at the same time.
    waiting = waiting.select_for_update(no_key=True).order_by("pk")
    alike = defaultdict(list)
    for entry in waiting.values("pk", "player", "cells", "played", "joined_at", "acted_at"):
        cells = race.cells if entry["cells"] is None else entry["cells"]
        # Its clock began when the cards were due, however late they are fetched.
        began = entry["acted_at"] or max(race.starts_at, entry["joined_at"])
        alike[entry["played"], cells, began].append((entry["pk"], entry["player"]))
    terms = way.Racing.terms._replace(
        undo=race.undo, ends_at=race.ends_at, secret_until=race.ends_at
    )
    for (index, cells, began), entrants in alike.items():
        # It is missing if a deal ended since the drawing. The next reading draws it.
        if drawn := race.drawn.select_related("deal").filter(index=index, cells=cells).first():
            entry_ids, players = zip(*entrants, strict=True)
            game_ids = starting.start_for_all(way.Racing, players, drawn.deal, began, terms)
            insert_copies(Leg(index=index), entry_id=entry_ids, game_id=game_ids)
    push(race.topic, {})
