"""A player's races, for their list and their download."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Count, QuerySet
from django.utils import timezone

from snowberry.platform.api.paging import each_of
from snowberry.players.models import Player
from snowberry.races import finishing, queries, shapes
from snowberry.races.models import Entry
from snowberry.races.reading import heading


def finish_overdue(player: Player, now: datetime) -> None:
    unranked = queries.entries_of(player).filter(rank=None)
    for entry in unranked.filter(race__finished_at=None, race__ends_at__lte=now):
        finishing.finish_if_over(entry.race, now)


def listed(player: Player) -> QuerySet[Entry]:
    """Leaves out the tournaments that they joined, and then missed."""
    entries = queries.entries_of(player)
    return entries.exclude(race__scheduled=True, race__finished_at__isnull=False, rank=None)


def summaries(player: Player, own: list[Entry], now: datetime) -> list[shapes.RaceSummary]:
    race_ids = [entry.race_id for entry in own]
    field, sizes = queries.fields_of(race_ids), queries.sizes_of(race_ids)
    ranked = dict(field.values_list("race").annotate(Count("rank")))
    firsts = field.filter(rank=1, beaten__gt=0).select_related("player", "race").order_by("-pk")
    winners = {entry.race_id: str(entry) for entry in firsts}
    rated = player.rating_changes.filter(event__in=[entry.race.event for entry in own])
    changes = {each.event: each.after - each.before for each in rated}
    return [
        shapes.RaceSummary(
            **heading(entry.race, now, sizes.get(entry.race_id, 0)),
            rank=entry.rank,
            ranked=ranked.get(entry.race_id, 0),
            won=entry.won,
            rating_change=changes.get(entry.race.event),
            winner=winners.get(entry.race_id),
        )
        for entry in own
    ]


def for_download(player: Player) -> Iterator[dict[str, Any]]:
    """Its games are with the player's others, under their own terms of secrecy."""
    finish_overdue(player, timezone.now())
    for entry in each_of(queries.entries_of(player), "id"):
        (summary,) = summaries(player, [entry], timezone.now())
        yield summary.model_dump(exclude={"winner"}) | {
            "nickname": entry.nickname,
            "handicap_cells": entry.cells,
            "elapsed_ms": entry.elapsed_ms,
            "games": list(entry.legs.order_by("index").values_list("game", flat=True)),
        }
