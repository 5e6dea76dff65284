"""A league's tournaments, once or weekly. Each of these is safe to send again."""

from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.membership.models import League, Membership
from snowberry.membership.queries import find_league, joined_league, owned_league
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.jobs import Lane, job
from snowberry.platform.sockets.hub import push
from snowberry.platform.wording import phrase, t
from snowberry.players.locks import lock_player, lock_players
from snowberry.players.models import Player
from snowberry.races import arranging
from snowberry.races.arranging import arrange, settings_of
from snowberry.races.locks import lock_members
from snowberry.races.models import Entry, Race
from snowberry.races.queries import tournaments_of
from snowberry.timetable import zone_named
from snowberry.tournaments import notices
from snowberry.tournaments.models import Weekly
from snowberry.tournaments.shapes import NewTournament, TournamentChanges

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
    if there and (settings_of(there), there.weeklies.exists()) == (asked.stored(), is_weekly):
        return there, False
    race = arrange(Race(league=league), player, now, starts_at=asked.starts_at, **asked.stored())
    if asked.weekly_in:
        _repeat(league, race, asked.weekly_in, now)
    return race, True


def _repeat(league: League, race: Race, zone: str, now: datetime) -> None:
    """Begins a weekly tournament with this race, or gives one back a week that was cancelled."""
    start, settings = race.span[0], settings_of(race)
    weekly, is_new = league.weeklies.get_or_create(
        **_hour_of(start, zone), defaults={"terms": settings, "made_through": start, "due_at": now}
    )
    if not is_new and (weekly.terms != settings or start > weekly.made_through):
        raise _hour_taken()
    if is_new and arranging.room_in(league.pk, now) < WEEKS_AHEAD - 1:
        detail = t(
            "A league has at most {most} tournaments to come, and a weekly one counts as {weeks}. "
            "Cancel one first.",
            most=arranging.MOST_COMING,
            weeks=WEEKS_AHEAD,
        )
        raise Refusal(409, "too_many_tournaments", detail)
    weekly.races.add(race)
    _make_weeks(league, weekly, now)


@transaction.atomic
def change(
    player: Player, league_id: UUID, race_id: UUID, asked: TournamentChanges, now: datetime
) -> Race:
    league = _lock_as_owner(player, league_id)
    race = tournaments_of(league_id).select_for_update(no_key=True).filter(pk=race_id).first()
    if race is None:
        raise not_found(phrase("tournament"))
    if asked.weekly and (weekly := race.weeklies.first()):
        _change_weeks(weekly, race, player, now, asked.stored())
        _make_weeks(league, weekly, now)
        return race
    return arrange(race, player, now, **asked.stored())


def _change_weeks(
    weekly: Weekly, race: Race, player: Player, now: datetime, settings: dict[str, Any]
) -> None:
    """Every week moves as far on the local clock as this one, so a cancelled week stays away."""
    zone, start = zone_named(weekly.zone), settings.get("starts_at") or race.span[0]
    shift = start.astimezone(zone) - race.span[0].astimezone(zone)

    def shifted(moment: datetime) -> datetime:
        return (moment.astimezone(zone) + shift).astimezone(UTC)

    others = weekly.races.filter(finished_at=None).exclude(pk=race.pk).order_by("pk")
    locked = others.select_for_update(no_key=True, of=["self"])
    weeks = [race, *(week for week in locked if week.state_at(now) == "lobby")]
    # They move in this order so that none lands on a week that has yet to move.
    for week in sorted(weeks, key=lambda week: week.span[0], reverse=shift > timedelta(0)):
        if week is race:
            arrange(race, player, now, **settings)
        else:
            moved = {"starts_at": shifted(week.span[0])} if shift else {}
            arrange(week, None, now, **settings | {"starts_at": week.starts_at} | moved)
    weekly.races.add(*weeks)
    weekly.terms = settings_of(race)
    if shift:
        hour = _hour_of(start, weekly.zone)
        if weekly.league.weeklies.filter(**hour).exclude(pk=weekly.pk).exists():
            raise _hour_taken()
        weekly.weekday, weekly.at = hour["weekday"], hour["at"]
        weekly.made_through = shifted(weekly.made_through)


@transaction.atomic
def cancel(player: Player, league_id: UUID, race_id: UUID, now: datetime, *, weekly: bool) -> None:
    """With `weekly`, it cancels every week that has not begun, and no more are made."""
    joined_league(player, league_id)
    lock_those_concerned(league_id)
    lock_player(player)
    league = owned_league(player, league_id)
    race = tournaments_of(league_id).select_for_update().filter(pk=race_id).first()
    if race is None:
        return
    series = race.weeklies.first()
    if series and weekly:
        extent = "all"
        call_off(series.races.all(), now)
        series.delete()
    elif race.state_at(now) != "lobby":
        if weekly:  # Sent again, about a week that is under way.
            return
        raise Refusal(409, "race_started", t("This tournament has started, so it runs to its end."))
    else:
        extent = "week" if series else "once"
        call_off(Race.objects.filter(pk=race_id), now)
        if series:
            _make_weeks(league, series, now)
    about = {"league": str(league_id), "name": league.name, "title": race.title, "extent": extent}
    notices.CANCELLED.tell(league.active_ids, race_id, player.pk, **about)


def _lock_as_owner(player: Player, league_id: UUID) -> League:
    lock_members(league_id, player)
    lock_player(player)
    return owned_league(player, league_id)


def lock_those_concerned(league_id: UUID) -> None:
    """Locks a league's members and entrants, before its tournaments are called off.

    Deleting an account takes its notices, races and leagues in the opposite order to ours.
    """
    members = Membership.objects.filter(league=league_id)
    entries = Entry.objects.filter(race__league=league_id, race__finished_at=None)
    lock_players(
        {*members.values_list("player", flat=True), *entries.values_list("player", flat=True)}
    )


def call_off(races: QuerySet[Race], now: datetime) -> None:
    """Deletes those that have not begun. Their pages are told, and their notices go."""
    for race in races.filter(finished_at=None).order_by("pk").select_for_update(of=["self"]):
        if race.state_at(now) == "lobby":
            push(race.topic, {})
            race.delete()


@job(Lane.RESULTS, every=timedelta(minutes=1))
def keep_tournaments() -> None:
    now = timezone.now()
    for weekly_id, league_id in Weekly.objects.filter(due_at__lte=now).values_list("pk", "league"):
        with transaction.atomic():
            lock_members(league_id)
            league = find_league(league_id, lock=True)
            if league and (weekly := league.weeklies.filter(pk=weekly_id).first()):
                _make_weeks(league, weekly, now)


def _make_weeks(league: League, weekly: Weekly, now: datetime) -> None:
    """Makes the weeks ahead, and reminds the members of the next when it is near."""
    coming = list(weekly.races.filter(starts_at__gt=now).order_by("starts_at"))
    starts = weekly.when.starts_after(max(weekly.made_through, now))
    while len(coming) < WEEKS_AHEAD:
        start = next(starts)
        try:
            race = arrange(Race(league=league), None, now, starts_at=start, **weekly.terms)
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
    # The members have only just heard of one that was made this late.
    if race.created_at < start - REMINDER <= now:
        about = {"league": str(league.pk), "name": league.name, "race": str(race.pk)}
        notices.WEEKLY.tell(league.member_ids, race.pk, None, starts_at=start.isoformat(), **about)


def _hour_of(start: datetime, zone: str) -> dict[str, Any]:
    """Returns the fields that give a weekly tournament its hour of the week."""
    local = start.astimezone(zone_named(zone))
    return {"weekday": local.weekday(), "at": local.time(), "zone": zone}


def _hour_taken() -> Refusal:
    detail = t(
        "This league already has a weekly tournament at that hour of the week. "
        "Change that one, or schedule this date alone."
    )
    return Refusal(409, "already_scheduled", detail)
