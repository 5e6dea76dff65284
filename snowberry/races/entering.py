"""Joining a race, leaving it, and who hosts it then. Each is safe to send again."""

from collections.abc import Collection
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from snowberry.membership.queries import find_league
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.hub import push
from snowberry.platform.wording import t
from snowberry.play import ending
from snowberry.play.standings import refuse_if_barred
from snowberry.players.locks import LockedPlayer, lock_player
from snowberry.players.models import Player
from snowberry.races import drawing, finishing, nicknames, queries
from snowberry.races.locks import lock_race
from snowberry.races.models import DONE, IN_FIELD, Entry, EntryStatus, Leg, LockedRace, Race
from snowberry.races.places import places_in
from snowberry.races.visitors import is_visitor, without_visitors

MOST_ENTRANTS = 1000
HOST_AWAY = timedelta(minutes=2)
"""This is long enough to send the link from another app."""


@transaction.atomic
def join(player: Player, race_id: UUID, nickname: str | None = None) -> None:
    """Sent again, it only changes a guest's nickname, and not once the race is over."""
    player, race, now = lock_player(player), lock_race(race_id), timezone.now()
    entry = race.entries.filter(player=player).first()
    if entry is None or entry.status == EntryStatus.WITHDRAWN:
        refuse_if_closed(race, now)
        refuse_outsider(race, player)
        cells = _reclaim_handicap(race, entry, now) if entry else None
        entry = race.entries.create(player=player, joined_at=now, cells=cells)
        nicknames.mark_doubles_of(player, race)
    if entry.status == EntryStatus.REMOVED:
        raise Refusal(403, "removed", t("The host has removed you from this race."))
    if player.is_guest and nickname is not None and race.state_at(now) != "finished":
        entry.nickname = nicknames.distinct(race, nickname)
        entry.save(update_fields=["nickname"])
    if race.needs_host and not (is_visitor(player) or race.entries.filter(is_host=True).exists()):
        _make_host(race, entry.pk, now)
    push(race.topic, {})


def _reclaim_handicap(race: LockedRace, left: Entry, now: datetime) -> int | None:
    """Deals are proved with the handicaps of those in the field, so they are drawn again."""
    if left.cells is not None:
        if race.state_at(now) != "lobby":
            detail = t("This race has started without your handicap. You can watch it.")
            raise Refusal(409, "race_started", detail)
        drawing.forget_drawn(race)
    left.delete()
    return left.cells


def refuse_if_closed(race: Race, now: datetime) -> None:
    if race.state_at(now) == "finished":
        raise Refusal(409, "race_over", t("This race is over."))
    if not race.is_open_at(now):
        raise Refusal(409, "race_started", t("This race has started. You can watch it."))
    if queries.field_of(race).count() >= MOST_ENTRANTS:
        detail = t("A race holds at most {most} players.", most=MOST_ENTRANTS)
        raise Refusal(409, "race_full", detail)


def refuse_outsider(race: Race, player: Player) -> None:
    """Someone who raced and then left the league can still see the race, but enters no other.

    A barred player enters only races with computers, which are not rated and have no podium.
    """
    if player.barred_at and not queries.has_computers(race):
        refuse_if_barred(player)
    league = find_league(race.league_id)
    if league and player.pk not in league.member_ids:
        raise Refusal(403, "not_a_member", t("Only the league's members can enter its races."))


@transaction.atomic
def leave(player: Player, race_id: UUID, now: datetime) -> None:
    """Someone who holds cards resigns them, and keeps the result that they have."""
    player, race = lock_player(player), lock_race(race_id)
    own = queries.field_of(race).filter(player=player)
    entry = own.first()
    if entry is None:
        return
    if race.state_at(now) == "finished":
        own.update(status=EntryStatus.LEFT if entry.status in DONE else EntryStatus.LEFT_LATE)
        return
    if leg := entry.legs.filter(index=entry.played).first():
        ending.resign(player, leg.game_id, now)
        entry.refresh_from_db()
    _withdraw(race, entry, now)


def leave_league_races(player_id: int, league_id: UUID) -> None:
    """Takes a locked player who is leaving a league out of its races.

    Someone who holds cards stays, or an owner could remove whoever was ahead.
    """
    _leave_before_the_cards(player_id, Race.objects.filter(league=league_id))


def leave_if_barred(player: Player) -> None:
    """Takes a locked player who is barred out of the races that they have yet to begin."""
    if player.barred_at:
        _leave_before_the_cards(player.pk, Race.objects.all())


def _leave_before_the_cards(player_id: int, races: QuerySet[Race]) -> None:
    now = timezone.now()
    own = Entry.objects.filter(player=player_id, status__in=IN_FIELD, played=0)
    races = races.filter(finished_at=None, pk__in=own.values("race"))
    for race in races.order_by("pk").select_for_update(no_key=True):
        if entry := own.filter(race=race, legs=None).first():
            _withdraw(race, entry, now)


def hand_over_entries(guest: LockedPlayer, player: LockedPlayer) -> None:
    """Where both were in a race, the account's place wins a tie."""
    own = {
        entry.race_id: entry for entry in player.race_entries.filter(race__entries__player=guest)
    }
    spare = [
        min(entry, own[entry.race_id], key=_worth).pk
        for entry in guest.race_entries.filter(race__in=own)
    ]
    give_up_entries(Entry.objects.filter(pk__in=spare))
    dealt = Leg.objects.filter(entry=OuterRef("pk"))
    # One that takes the place of the account's own must not take its rated result too.
    guest.race_entries.filter(Exists(dealt), Q(rank=None) | Q(race__in=own)).update(
        began_as_guest=True
    )
    guest.race_entries.update(player=player, nickname="")


def _worth(entry: Entry) -> tuple[bool, bool, bool]:
    """Cards come first, or they would be dealt again to someone who has seen them."""
    return entry.legs.exists(), entry.is_host, entry.status in IN_FIELD


def give_up_entries(entries: QuerySet[Entry]) -> None:
    """Takes a locked player who is going out of these races. The results stay, with no name."""
    now = timezone.now()
    races = Race.objects.filter(pk__in=entries.values("race")).order_by("pk")
    for race in races.filter(finished_at=None).select_for_update(no_key=True):
        for entry in entries.filter(race=race):
            _bank_cards(race, entry, now)
            _withdraw(race, entry, now)
    for entry in entries.filter(rank__isnull=False).exclude(status__in=DONE).select_related("race"):
        _bank_cards(entry.race, entry, now)
    for race in races.order_by("-created_at")[:5]:  # Watchers of older ones learn at a poll.
        push(race.topic, {})
    entries.filter(played=0).delete()
    entries.update(player=None, nickname="", is_host=False)


def _bank_cards(race: Race, entry: Entry, now: datetime) -> None:
    """Keeps the count of cards home in the deal that it is on, whose game is about to go."""
    for place in places_in(race, now, pk=entry.pk):
        if place.game_id:
            entry.played, entry.cards_home = entry.played + 1, place.cards_home
            entry.save(update_fields=["played", "cards_home"])
    entry.legs.all().delete()


def _withdraw(race: Race, entry: Entry, now: datetime) -> None:
    others = without_visitors(queries.people_in(race).exclude(pk=entry.pk))
    # Only a host can stop the wait for someone who never came, so that one is the last choice.
    has_come = Exists(Leg.objects.filter(entry=OuterRef("pk")))
    heirs = others.filter(player__is_active=True).alias(has_left=Q(status=EntryStatus.LEFT))
    heirs = heirs.order_by("has_left", has_come.desc(), "pk")
    if entry.is_host and (heir := heirs.first()):
        _make_host(race, heir.pk, now)
    own = race.entries.filter(pk=entry.pk)
    if entry.played:
        own.exclude(status__in=DONE).update(acted_at=now)
        own.update(status=EntryStatus.LEFT)
    elif entry.cells is not None:  # Or leaving and joining again would shed the handicap.
        own.update(status=EntryStatus.WITHDRAWN, is_host=False)
    else:
        entry.delete()
    push(race.topic, {})
    if race.starts_at is None and not others.exists():
        race.delete()
    else:
        finishing.finish_after_commit(race)


def replace_absent_host(race: Race, present: Collection[int], now: datetime) -> None:
    """Only a host can start, so one who has closed the page gives way to someone who is here."""
    if race.starts_at or now - race.host_seen_at < HOST_AWAY:
        return
    here = without_visitors(queries.people_in(race)).filter(
        player__in=present, player__is_active=True
    )
    if here.exists():
        with transaction.atomic():
            is_unchanged = lock_race(race.pk).host_seen_at == race.host_seen_at
            if is_unchanged and (heir := here.order_by("pk").first()):
                _make_host(race, heir.pk, now)


def _make_host(race: Race, entry_id: int, now: datetime) -> None:
    race.entries.filter(is_host=True).update(is_host=False)
    race.entries.filter(pk=entry_id).update(is_host=True)
    Race.objects.filter(pk=race.pk).update(host_seen_at=now)
    push(race.topic, {})
