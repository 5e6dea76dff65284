"""Dealing to those who have come for their cards. Someone who never turns up loses no game."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from snowberry.platform.sockets.hub import push
from snowberry.platform.sql import insert_copies
from snowberry.play import starting
from snowberry.players.locks import lock_players
from snowberry.races import way
from snowberry.races.drawing import draw_through
from snowberry.races.models import Entry, EntryStatus, Leg, Race


def deal_to(race: Race, present: Collection[int], now: datetime) -> None:
    """Deals their next cards to those of the players who are between deals."""
    state = race.state_at(now)
    if not present or not (state == "running" or (state == "countdown" and race.scheduled)):
        return
    waiting = _between_deals(race).filter(player__is_active=True).values_list("player", "played")
    played = {player_id: count for player_id, count in waiting if player_id in present}
    if played:
        draw_through(race, max(played.values()))  # No worker may have drawn them.
        if state == "running":
            _deal(race, played.keys())


def _between_deals(race: Race) -> QuerySet[Entry]:
    dealt = Leg.objects.filter(entry=OuterRef("pk"), index=OuterRef("played"))
    return race.entries.filter(~Exists(dealt), status=EntryStatus.ENTERED)


@transaction.atomic
def _deal(race: Race, player_ids: Collection[int]) -> None:
    active = lock_players(player_ids)
    race.refresh_from_db(fields=["finished_at"])
    if race.starts_at is None or race.state_at(timezone.now()) != "running":
        return
    waiting = _between_deals(race).filter(player__in=active)
    # The race is not locked, so that each web process deals to its own players at the same time.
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
