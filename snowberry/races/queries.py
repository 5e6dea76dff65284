"""Finding races, and who may see them."""

from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, QuerySet

from snowberry.membership.models import Membership
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sql import select
from snowberry.platform.wording import t
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.races.models import IN_FIELD, Entry, Race

_NEXT_RACE = """
    WHERE id IN (
        SELECT race_id FROM races_entry WHERE player_id = %s AND rank IS NULL AND status = 'entered'
        UNION
        SELECT race.id FROM races_race AS race JOIN leagues_membership AS own USING (league_id)
        WHERE own.player_id = %s AND finished_at IS NULL AND (scheduled OR starts_at IS NULL)
        AND NOT EXISTS (
            SELECT 1 FROM races_entry
            WHERE race_id = race.id AND player_id = own.player_id AND status <> 'withdrawn'
        )
    ) AND finished_at IS NULL AND (ends_at IS NULL OR ends_at > %s)
    ORDER BY starts_at NULLS LAST, created_at DESC LIMIT 1
"""
"""Every arrival asks this, so it is plain SQL."""


def no_race() -> Refusal:
    """All causes get one answer, so that an outsider does not learn whether a race exists."""
    detail = t(
        "This race was cancelled, or nobody played it, or it is only for a league’s members."
    )
    return Refusal(404, "not_found", detail)


def race_named(race_id: UUID, *, lock: bool = False) -> Race:
    for race in select(Race, "WHERE id = %s", [race_id], lock=lock):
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
    if not race.is_for_league:
        return None
    members = Membership.objects.filter(league=race.league_id).values_list("player", flat=True)
    return frozenset(members.union(people_in(race).values_list("player", flat=True)))


def tournaments_of(*league_ids: UUID) -> QuerySet[Race]:
    return Race.objects.filter(league__in=league_ids, scheduled=True)


def field_of(race: Race) -> QuerySet[Entry]:
    return Entry.objects.filter(race=race, status__in=IN_FIELD)


def people_in(race: Race) -> QuerySet[Entry]:
    """Returns the field without computers, and without those whose accounts are gone."""
    return field_of(race).filter(player__isnull=False)


def has_computers(race: Race) -> bool:
    return field_of(race).exclude(pace="").exists()


def is_against_computers(game: Game) -> bool:
    race = Race.objects.filter(entries__legs__game=game).first()
    return race is not None and has_computers(race)


def fields_of(race_ids: Collection[UUID]) -> QuerySet[Entry]:
    return Entry.objects.filter(race__in=race_ids, status__in=IN_FIELD)


def sizes_of(race_ids: Collection[UUID]) -> dict[UUID, int]:
    """Leaves out the races that nobody has joined."""
    return dict(fields_of(race_ids).values_list("race").annotate(Count("pk")))


def entries_of(player: Player) -> QuerySet[Entry]:
    return player.race_entries.filter(status__in=IN_FIELD).select_related("race")


def results_in(games: Collection[Game]) -> QuerySet[Entry]:
    """Returns the results of the races that began with those games, unless against computers."""
    computers = Entry.objects.filter(race=OuterRef("race"), status__in=IN_FIELD).exclude(pace="")
    return Entry.objects.filter(
        ~Exists(computers), legs__game__in=games, legs__index=0, rank__isnull=False
    )


def next_race(player: Player, now: datetime) -> tuple[Race, bool] | None:
    """Returns the soonest that the player has yet to finish, or could join in a league.

    It also says whether they have joined it.
    """
    race = next(iter(select(Race, _NEXT_RACE, [player.pk, player.pk, now])), None)
    if race is None:
        return None
    return race, race.league_id is None or field_of(race).filter(player=player).exists()
