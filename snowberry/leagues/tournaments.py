"""A league's tournaments, once or weekly. Each of these is safe to send again."""

from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.leagues import actions, notices, queries
from snowberry.leagues.models import Weekly
from snowberry.leagues.shapes import NewTournament, TournamentChanges
from snowberry.membership.models import League, Membership
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.jobs import Lane, job
from snowberry.platform.sockets.hub import push
from snowberry.players.locks import lock_player, lock_players
from snowberry.players.models import Player
from snowberry.races import arranging
from snowberry.races.arranging import arrange, terms_of
from snowberry.races.locks import lock_members
from snowberry.races.models import Entry, Race
from snowberry.races.queries import tournaments_of
from snowberry.timetable import zone_named

WEEKS_AHEAD = 4
REMINDER = timedelta(days=1)


@transaction.atomic
def schedule(
    player: Player, league_id: UUID, asked: NewTournament, now: datetime
) -> tuple[Race, bool]:
    """Returns the tournament, and whether it was made just now."""
    league = _lock_as_owner(player, league_id)
    there = tournaments_of(league_id).filter(starts_at=asked.starts_at).first()
    is_weekly = asked.weekly_in is not None
    if there and (terms_of(there), there.weeklies.exists()) == (asked.stored(), is_weekly):
        return there, False
    race = arrange(Race(league=league_id), player, now, starts_at=asked.starts_at, **asked.stored())
    if asked.weekly_in:
        _repeat(league, race, asked.weekly_in, now)
    return race, True


def _repeat(league: League, race: Race, zone: str, now: datetime) -> None:
    """Begins a weekly tournament with this race, or gives one back a week that was cancelled."""
    start, terms = race.span[0], terms_of(race)
    weekly, is_new = league.weeklies.get_or_create(
        **_hour_of(start, zone), defaults={"terms": terms, "made_through": start, "due_at": now}
    )
    if not is_new and (weekly.terms != terms or start > weekly.made_through):
        raise _hour_taken()
    if is_new and arranging.room_in(league.pk, now) < WEEKS_AHEAD - 1:
        detail = (
            f"A league has at most {arranging.MOST_COMING} tournaments to come, and a weekly one "
            f"counts as {WEEKS_AHEAD}. Cancel one first."
        )
        raise Refusal(409, "too_many_tournaments", detail)
    weekly.races.add(race)
    _advance(league, weekly, now)


@transaction.atomic
def change(
    player: Player, league_id: UUID, race_id: UUID, asked: TournamentChanges, now: datetime
) -> Race:
    league = _lock_as_owner(player, league_id)
    race = tournaments_of(league_id).select_for_update(no_key=True).filter(pk=race_id).first()
    if race is None:
        raise not_found("tournament")
    if asked.weekly and (weekly := race.weeklies.first()):
        _change_weeks(weekly, race, player, now, asked.stored())
        _advance(league, weekly, now)
        return race
    return arrange(race, player, now, **asked.stored())


def _change_weeks(
    weekly: Weekly, race: Race, player: Player, now: datetime, terms: dict[str, Any]
) -> None:
    """Every week moves as far on the local clock as this one, so a cancelled week stays away."""
    zone, start = zone_named(weekly.zone), terms.get("starts_at") or race.span[0]
    shift = start.astimezone(zone) - race.span[0].astimezone(zone)

    def shifted(moment: datetime) -> datetime:
        return (moment.astimezone(zone) + shift).astimezone(UTC)

    others = weekly.races.filter(finished_at=None).exclude(pk=race.pk).order_by("pk")
    locked = others.select_for_update(no_key=True, of=["self"])
    weeks = [race, *(week for week in locked if week.state_at(now) == "lobby")]
    # They move in this order so that none lands on a week that has yet to move.
    for week in sorted(weeks, key=lambda week: week.span[0], reverse=shift > timedelta(0)):
        if week is race:
            arrange(race, player, now, **terms)
        else:
            moved = {"starts_at": shifted(week.span[0])} if shift else {}
            arrange(week, None, now, **terms | {"starts_at": week.starts_at} | moved)
    weekly.races.add(*weeks)
    weekly.terms = terms_of(race)
    if shift:
        hour = _hour_of(start, weekly.zone)
        if weekly.league.weeklies.filter(**hour).exclude(pk=weekly.pk).exists():
            raise _hour_taken()
        weekly.weekday, weekly.at = hour["weekday"], hour["at"]
        weekly.made_through = shifted(weekly.made_through)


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


def _lock_as_owner(player: Player, league_id: UUID) -> League:
    lock_members(league_id, player)
    lock_player(player)
    return actions.owned(player, league_id)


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


@job(Lane.RESULTS, every=timedelta(minutes=1))
def keep_tournaments() -> None:
    keep_weeklies(timezone.now())
    call_off_orphans(timezone.now())


def keep_weeklies(now: datetime) -> None:
    for weekly_id, league_id in Weekly.objects.filter(due_at__lte=now).values_list("pk", "league"):
        with transaction.atomic():
            lock_members(league_id)
            league = League.objects.select_for_update().filter(pk=league_id).first()
            if league and (weekly := league.weeklies.filter(pk=weekly_id).first()):
                _advance(league, weekly, now)


def _advance(league: League, weekly: Weekly, now: datetime) -> None:
    """Makes the weeks ahead, and reminds the members of the next when it is near."""
    coming = list(weekly.races.filter(starts_at__gt=now).order_by("starts_at"))
    starts = weekly.when.starts_after(max(weekly.made_through, now))
    while len(coming) < WEEKS_AHEAD:
        start = next(starts)
        try:
            race = arrange(Race(league=league.pk), None, now, starts_at=start, **weekly.terms)
        except Refusal as refusal:
            if refusal.body["code"] != "already_scheduled":
                break  # The league is full, or the week is over a year away. It is made later.
        else:
            coming.append(race)
            weekly.races.add(race)
        weekly.made_through = start
    if not coming:
        weekly.due_at = now + REMINDER
        weekly.save()
        return
    race, start = coming[0], coming[0].span[0]
    weekly.due_at = start - REMINDER if now < start - REMINDER else start
    weekly.save()
    # Of one that was made this late, they have only just heard.
    if race.created_at < start - REMINDER <= now:
        members = league.memberships.values_list("player", flat=True)
        about = {"league": str(league.pk), "name": league.name, "race": str(race.pk)}
        notices.WEEKLY.tell(members, race.pk, None, starts_at=start.isoformat(), **about)


def _hour_of(start: datetime, zone: str) -> dict[str, Any]:
    """Returns the fields that give a weekly tournament its hour of the week."""
    local = start.astimezone(zone_named(zone))
    return {"weekday": local.weekday(), "at": local.time(), "zone": zone}


def _hour_taken() -> Refusal:
    detail = (
        "This league already has a weekly tournament at that hour of the week. "
        "Change that one, or schedule this date alone."
    )
    return Refusal(409, "already_scheduled", detail)
