"""Finding races, and who may see them."""

from collections.abc import Collection
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from snowberry.platform.api.errors import Refusal
from snowberry.platform.sql import prepared
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.races.models import KIND, Entry, Race
from snowberry.races.signals import League, league_asked


def no_race() -> Refusal:
    """One answer for all causes, so that it does not tell an outsider whether a race exists."""
    detail = "This race was cancelled, or nobody played it, or it is only for a league’s members."
    return Refusal(404, "not_found", detail)


def race_named(race_id: UUID) -> Race:
    if race := Race.objects.select_related("rematch").filter(pk=race_id).first():
        return race
    raise no_race()


def visible_race(viewer: Player | None, race_id: UUID) -> Race:
    race = race_named(race_id)
    audience = audience_of(race)
    if audience is not None and not (viewer and viewer.pk in audience):
        raise no_race()
    return race


def audience_of(race: Race) -> frozenset[int] | None:
    """A league's race is for its members and those who raced. None is anyone with the link."""
    if race.league is None:
        return None
    league = league_of(race)
    entrants = frozenset(people_in(race).values_list("player", flat=True))
    return entrants | league.member_ids if league else entrants


def league_of(race: Race) -> League | None:
    """Returns None also for a race whose league has been deleted."""
    return league_named(race.league) if race.league else None


def tournaments_of(league_id: UUID) -> QuerySet[Race]:
    return Race.objects.filter(league=league_id, scheduled=True)


def league_named(league_id: UUID) -> League | None:
    answers: list[tuple[Any, Any]] = league_asked.send(Race, league_id=league_id)
    return next((league for _, league in answers if league), None)


def field_of(race: Race) -> QuerySet[Entry]:
    return Entry.objects.filter(race=race, removed=False)


def people_in(race: Race) -> QuerySet[Entry]:
    """Without computers, and those whose accounts are gone."""
    return field_of(race).filter(player__isnull=False)


def fields_of(race_ids: Collection[UUID]) -> QuerySet[Entry]:
    return Entry.objects.filter(race__in=race_ids, removed=False)


def sizes_of(race_ids: Collection[UUID]) -> dict[UUID, int]:
    """Without those that nobody has joined."""
    return dict(fields_of(race_ids).values_list("race").annotate(Count("pk")))


def entries_of(player: Player) -> QuerySet[Entry]:
    return player.race_entries.filter(removed=False).select_related("race")


def results_in(games: Collection[Game]) -> QuerySet[Entry]:
    """In the finished races that began with those games, without those against computers."""
    computers = Entry.objects.filter(race=OuterRef("race"), removed=False).exclude(pace="")
    raced = [game for game in games if game.kind == KIND]
    return Entry.objects.filter(
        ~Exists(computers), legs__game__in=raced, legs__index=0, rank__isnull=False
    )


def next_race(
    player: Player, now: datetime, league_ids: Collection[UUID]
) -> tuple[Race | None, bool]:
    """The soonest that the player has yet to finish, or could join in one of those leagues.

    Also says whether they have joined it.
    """
    joined = _next_joined(player.pk, now)
    if not league_ids:
        return next(iter(joined), None), bool(joined)
    own = Entry.objects.filter(player=player, race=OuterRef("pk"))
    own = own.exclude(removed=True, has_left=True)
    offered = Race.objects.filter(
        ~Exists(own), Q(scheduled=True) | Q(starts_at=None), league__in=league_ids
    )
    races = [*joined, *_soonest(offered, now)]
    races.sort(key=lambda race: race.created_at, reverse=True)
    race = min(races, key=lambda race: (not race.starts_at, race.starts_at or now), default=None)
    return race, race in joined


@prepared
def _next_joined(player_id: int, now: datetime) -> QuerySet[Race]:
    waiting = Entry.objects.filter(player=player_id, rank=None, removed=False, done=False)
    return _soonest(Race.objects.filter(pk__in=waiting.values("race")), now)


def _soonest(races: QuerySet[Race], now: datetime) -> QuerySet[Race]:
    ahead = races.filter(Q(ends_at=None) | Q(ends_at__gt=now), finished_at=None)
    return ahead.order_by(F("starts_at").asc(nulls_last=True), "-created_at")[:1]
