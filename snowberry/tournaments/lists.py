"""Tournaments as they are listed: the site's and a player's leagues' alike."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import F, QuerySet

from snowberry.membership.models import League
from snowberry.players.models import Player
from snowberry.races.models import Race
from snowberry.races.queries import fields_of, sizes_of
from snowberry.races.reading import heading
from snowberry.tournaments import public, shapes
from snowberry.tournaments.models import Weekly


def coming(races: QuerySet[Race], player: Player | None, now: datetime) -> list[shapes.Tournament]:
    """Lists only the next week of a weekly tournament."""
    races = public.still_open(races, now)
    firsts: dict[object, Race] = {}
    for race in races.annotate(series=F("weeklies")):
        firsts.setdefault(race.series or race.pk, race)
    return summaries(firsts.values(), player, now)


def later_weeks(
    races: QuerySet[Race], firsts: list[shapes.Tournament], player: Player, now: datetime
) -> list[shapes.Tournament]:
    rest = public.still_open(races, now).exclude(pk__in=[each.id for each in firsts])
    return summaries(rest, player, now)


def summaries(
    races: Iterable[Race], player: Player | None, now: datetime
) -> list[shapes.Tournament]:
    by_id = {race.pk: race for race in races}
    field, sizes = fields_of(by_id), sizes_of(by_id)
    joined = set(field.filter(player=player).values_list("race", flat=True)) if player else set()
    weekly = set(Weekly.objects.filter(races__in=by_id).values_list("races", flat=True))
    leagues = League.objects.filter(pk__in=[race.league_id for race in by_id.values()])
    names: dict[UUID | None, str] = dict(leagues.values_list("pk", "name"))
    return [
        shapes.Tournament(
            **heading(race, now, sizes.get(key, 0)),
            league_name=names.get(race.league_id),
            weekly=key in weekly,
            joined=key in joined,
        )
        for key, race in by_id.items()
    ]
