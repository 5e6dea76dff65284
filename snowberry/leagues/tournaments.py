"""A league's tournaments, once or weekly. The league's lock makes each of these safe twice."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.forms import model_to_dict

from snowberry.leagues import actions, notices, queries
from snowberry.leagues.models import League, Membership, Weekly
from snowberry.leagues.shapes import NewTournament
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.hub import push
from snowberry.players.locks import lock_player, lock_players
from snowberry.players.models import Player
from snowberry.races import lobby
from snowberry.races import notices as race_notices
from snowberry.races.models import Entry, Race
from snowberry.timetable import zone_named

WEEKS_AHEAD = 4
MOST_COMING = 40
REMINDER = timedelta(days=1)
_TERMS = ["title", "deals", "minutes", "level", "cells", "undo"]


def tournaments_of(league_id: UUID) -> QuerySet[Race]:
    return Race.objects.filter(league=league_id, scheduled=True)


@transaction.atomic
def schedule(
    player: Player, league_id: UUID, asked: NewTournament, now: datetime
) -> tuple[Race, bool]:
    """The tournament, and whether it was made just now. A league has one at any moment."""
    lock_player(player)
    league, start = actions.owned(player, league_id), asked.starts_at
    terms = asked.model_dump(include=set(_TERMS), mode="json") | {"level": asked.level or ""}
    if there := tournaments_of(league_id).filter(starts_at=start).first():
        if (model_to_dict(there, _TERMS), there.weeklies.exists()) == (
            terms,
            bool(asked.weekly_in),
        ):
            return there, False
        raise _taken()
    race = _unsaved(league, terms)
    lobby.check_level(race)
    lobby.set_start(race, start, now)
    coming = tournaments_of(league_id).filter(starts_at__gt=now).count()
    if coming + (WEEKS_AHEAD if asked.weekly_in else 1) > MOST_COMING:
        detail = (
            f"A league has at most {MOST_COMING} tournaments to come, and a weekly one counts as "
            f"{WEEKS_AHEAD}. Cancel one first."
        )
        raise Refusal(409, "too_many_tournaments", detail)
    race.save()
    if asked.weekly_in:
        local = start.astimezone(zone_named(asked.weekly_in))
        weekly, is_new = league.weeklies.get_or_create(
            weekday=local.weekday(),
            at=local.time(),
            zone=asked.weekly_in,
            defaults={"terms": terms, "made_through": start, "due_at": now},
        )
        if not is_new:
            raise _taken()
        weekly.races.add(race)
        _advance(league, weekly, now)
    race_notices.tell_league(race, player.pk)
    return race, True


@transaction.atomic
def cancel(player: Player, league_id: UUID, race_id: UUID, now: datetime, *, weekly: bool) -> None:
    """With `weekly`, every week of it that has not begun, and no more are made."""
    queries.own_league(player, league_id)
    _lock_those_concerned(league_id)
    lock_player(player)
    league = actions.owned(player, league_id)
    race = tournaments_of(league_id).select_for_update().filter(pk=race_id).first()
    if race is None:
        return
    series = race.weeklies.first()
    if series and weekly:
        extent = "all"
        _call_off(series.races.all(), now)
        series.delete()
    elif race.state_at(now) != "lobby":
        if weekly:  # Sent again, about a week that is under way.
            return
        raise Refusal(409, "race_started", "This tournament has started, so it runs to its end.")
    else:
        extent = "week" if series else "once"
        _call_off(Race.objects.filter(pk=race_id), now)
        if series:
            _advance(league, series, now)
    about = {"league": str(league_id), "name": league.name, "title": race.title, "extent": extent}
    notices.CANCELLED.tell(queries.possible_owners(league), race_id, player.pk, **about)


def call_off_orphans(now: datetime) -> None:
    """Those of leagues that have been deleted."""
    coming = Race.objects.filter(scheduled=True, ends_at__gt=now, starts_at__gt=now)
    orphans = coming.filter(league__isnull=False).exclude(league__in=League.objects.values("pk"))
    for league_id in filter(None, set(orphans.values_list("league", flat=True))):
        with transaction.atomic():
            _lock_those_concerned(league_id)
            _call_off(tournaments_of(league_id), now)


def _lock_those_concerned(league_id: UUID) -> None:
    """Deleting an account takes its notices, races and leagues in the opposite order to ours."""
    members = Membership.objects.filter(league=league_id)
    entries = Entry.objects.filter(race__league=league_id, race__finished_at=None)
    lock_players(
        {*members.values_list("player", flat=True), *entries.values_list("player", flat=True)}
    )


def _call_off(races: QuerySet[Race], now: datetime) -> None:
    """Deletes those that have not begun. Their pages are told, and their notices go."""
    for race in races.filter(finished_at=None).order_by("pk").select_for_update(of=["self"]):
        if race.state_at(now) == "lobby":
            push(race.topic, {})
            race.delete()


def keep_weeklies(now: datetime) -> None:
    for weekly_id, league_id in Weekly.objects.filter(due_at__lte=now).values_list("pk", "league"):
        with transaction.atomic():
            league = League.objects.select_for_update().filter(pk=league_id).first()
            if league and (weekly := league.weeklies.filter(pk=weekly_id).first()):
                _advance(league, weekly, now)


def _advance(league: League, weekly: Weekly, now: datetime) -> None:
    """Makes the weeks ahead, and reminds the members of the next when it is near."""
    coming = list(weekly.races.filter(starts_at__gt=now).order_by("starts_at"))
    starts = weekly.when.starts_after(max(weekly.made_through, now))
    while len(coming) < WEEKS_AHEAD:
        weekly.made_through = start = next(starts)
        if not tournaments_of(league.pk).filter(starts_at=start).exists():
            coming.append(race := _unsaved(league, weekly.terms))
            race.start_at(start)
            race.save()
            weekly.races.add(race)
    race, start = coming[0], coming[0].span[0]
    weekly.due_at = start - REMINDER if now < start - REMINDER else start
    weekly.save()
    # Of one that was made this late, they have only just heard.
    if race.created_at < start - REMINDER <= now:
        members = league.memberships.values_list("player", flat=True)
        about = {"name": league.name, "race": str(race.pk), "starts_at": start.isoformat()}
        notices.WEEKLY.tell(members, race.pk, None, **about)


def _unsaved(league: League, terms: dict[str, object]) -> Race:
    # To its limit, or the first member to finish alone would end it for those who are late.
    return Race(league=league.pk, scheduled=True, runs_to_limit=True, **terms)


def _taken() -> Refusal:
    return Refusal(409, "already_scheduled", "This league already has a tournament at that time.")
