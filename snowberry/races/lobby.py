"""Making a race, and what its host decides. Each is safe to send again."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from snowberry.deals.models import USUAL_CELLS
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sockets.hub import push
from snowberry.players.locks import lock_player, lock_players
from snowberry.players.models import Player
from snowberry.races import drawing, finishing, notices, queries, shapes
from snowberry.races.locks import lock_race
from snowberry.races.models import COUNTDOWN, Entry, Race

FURTHEST_START = timedelta(days=366)


@transaction.atomic
def make(player: Player, asked: shapes.NewRace, now: datetime) -> Race:
    player = lock_player(player)
    if asked.id and (entry := queries.entries_of(player).filter(race=asked.id).first()):
        return entry.race
    if asked.league:
        _check_owner(player, asked.league)
    race = Race(**asked.model_dump(exclude={"nickname", "starts_at"}, exclude_none=True))
    check_level(race)
    set_start(race, asked.starts_at, now)
    try:
        race.save(force_insert=True)
    except IntegrityError:
        raise Refusal(409, "id_taken", "Another race has that id. Send a new one.") from None
    nickname = (asked.nickname or "") if player.is_guest else ""
    race.entries.create(player=player, nickname=nickname, is_host=True)
    notices.tell_league(race, player.pk)
    return race


@transaction.atomic
def change(player: Player, race_id: UUID, asked: shapes.RaceChanges, now: datetime) -> None:
    if "starts_at" in asked.model_fields_set:
        _lock_those_told(player, race_id)
    race = _hosted_by(player, race_id)
    _refuse_once_begun(race)
    for name, value in asked.model_dump(exclude={"starts_at", "level"}, exclude_none=True).items():
        setattr(race, name, value)
    if "level" in asked.model_fields_set or race.cells != USUAL_CELLS:
        race.level = asked.level or ""
    check_level(race)
    if "starts_at" in asked.model_fields_set and asked.starts_at != race.starts_at:
        set_start(race, asked.starts_at, now)
        notices.tell_league(race, player.pk)
    elif race.starts_at:
        race.start_at(race.starts_at)  # The minutes may have changed.
    race.save()
    race.entries.filter(cells__gte=race.cells).update(cells=None)
    drawing.forget_drawn(race)


def start(player: Player, race_id: UUID) -> None:
    with transaction.atomic():
        race = _hosted_by(player, race_id)
        if race.scheduled and race.state_at(timezone.now()) == "lobby":
            raise Refusal(409, "race_scheduled", "This tournament starts by itself, at its time.")
        begin_countdown(race)
    # Here too, so that the first cards are on time without a worker.
    drawing.draw_through(race, 0)


def begin_countdown(race: Race) -> None:
    """For a locked race."""
    if race.starts_at is None:
        race.start_at(timezone.now() + COUNTDOWN)
        race.save(update_fields=["starts_at", "ends_at"])
        push(race.topic, {})
        if race.deals > 1:
            drawing.DRAW.ask(race.pk)


@transaction.atomic
def set_handicap(player: Player, race_id: UUID, entry_id: int, cells: int) -> None:
    race = _hosted_by(player, race_id)
    _refuse_once_begun(race)
    if cells > race.cells:
        raise Refusal(400, "invalid", f"cells: this race has at most {race.cells}.")
    entry = _entry(race, entry_id)
    if entry.pace:
        raise Refusal(400, "invalid", "A computer takes no handicap. Choose its pace instead.")
    entry.cells = cells if cells < race.cells else None
    entry.save(update_fields=["cells"])
    drawing.forget_drawn(race)


@transaction.atomic
def remove(player: Player, race_id: UUID, entry_id: int) -> None:
    """Someone who holds cards stays, or a host could remove whoever was ahead."""
    race = _hosted_by(player, race_id)
    entry = _entry(race, entry_id)
    if entry.is_host:
        raise Refusal(409, "is_host", "A host cannot be removed. Leave the race instead.")
    state = race.state_at(timezone.now())
    is_racing = entry.played or entry.legs.exists() or (entry.pace and state == "running")
    if is_racing or state == "finished":
        raise Refusal(409, "race_started", "Someone who has begun to race cannot be removed.")
    entry.removed, entry.has_left = True, False
    entry.save(update_fields=["removed", "has_left"])
    finishing.finish_after_commit(race)


@transaction.atomic
def clear_words(race_id: UUID) -> None:
    """An admin's answer to an offensive title or nickname."""
    race = lock_race(race_id)
    race.title = ""
    race.save(update_fields=["title"])
    race.entries.filter(pace="").update(nickname="")
    push(race.topic, {})


def _lock_those_told(player: Player, race_id: UUID) -> None:
    """A new time replaces the league's notices, which a member's deletion takes last of all."""
    league_id = queries.race_named(race_id).league
    if league_id and (league := queries.league_named(league_id)):
        lock_players({player.pk, *league.member_ids})


def _hosted_by(player: Player, race_id: UUID) -> Race:
    """Locked. Its watchers are told, if the transaction commits."""
    lock_player(player)
    race = lock_race(race_id)
    if not race.entries.filter(player=player, is_host=True).exists():
        raise Refusal(403, "not_the_host", "Only the race's host can do that.")
    push(race.topic, {})
    return race


def _entry(race: Race, entry_id: int) -> Entry:
    if entry := race.entries.select_for_update(no_key=True).filter(pk=entry_id).first():
        return entry
    raise not_found("entrant")


def _check_owner(player: Player, league_id: UUID) -> None:
    league = queries.league_named(league_id)
    if league is None or player.pk not in league.member_ids:
        raise not_found("league")
    if player.pk != league.owner_id:
        raise Refusal(403, "not_the_owner", "Only a league's owner can make its races.")


def check_level(race: Race) -> None:
    if race.level and race.cells != USUAL_CELLS:
        detail = "level: levels are set against four cells, and go with no other count."
        raise Refusal(400, "invalid", detail)


def set_start(race: Race, starts_at: datetime | None, now: datetime) -> None:
    race.scheduled, race.starts_at, race.ends_at = starts_at is not None, None, None
    if starts_at:
        if not now < starts_at <= now + FURTHEST_START:
            raise Refusal(400, "invalid", "starts_at: choose a time to come, within a year.")
        race.start_at(starts_at)


def _refuse_once_begun(race: Race) -> None:
    if race.state_at(timezone.now()) != "lobby":
        raise Refusal(409, "race_started", "This race has started, so its terms are fixed.")
