"""Making a race, and what its host decides. Each is safe to send again."""

from datetime import datetime
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from snowberry.membership.queries import find_league
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sockets.hub import push
from snowberry.platform.wording import phrase, t
from snowberry.play.standings import refuse_if_barred
from snowberry.players.locks import lock_player
from snowberry.players.models import Player
from snowberry.races import drawing, finishing, queries, shapes
from snowberry.races.arranging import arrange, refuse_once_begun, require_host
from snowberry.races.locks import lock_members, lock_race
from snowberry.races.models import COUNTDOWN, Entry, EntryStatus, LockedRace, Race


@transaction.atomic
def make(player: Player, asked: shapes.NewRace, now: datetime) -> Race:
    lock_members(asked.league, player)
    player = lock_player(player)
    if asked.id and (entry := queries.entries_of(player).filter(race=asked.id).first()):
        return entry.race
    refuse_if_barred(player)
    race = Race(id=asked.id or uuid4(), league_id=asked.league)
    arrange(race, player, now, starts_at=asked.starts_at, visitors=asked.visitors, **asked.stored())
    nickname = (asked.nickname or "") if player.is_guest else ""
    race.entries.create(player=player, nickname=nickname, is_host=race.needs_host)
    return race


@transaction.atomic
def change(player: Player, race_id: UUID, asked: shapes.RaceChanges, now: datetime) -> None:
    lock_members(queries.race_named(race_id).league_id, player)
    lock_player(player)
    arrange(lock_race(race_id), player, now, **asked.stored())


def start(player: Player, race_id: UUID) -> None:
    with transaction.atomic():
        race = _hosted_by(player, race_id)
        if race.scheduled and race.state_at(timezone.now()) == "lobby":
            raise Refusal(
                409, "race_scheduled", t("This tournament starts by itself, at its time.")
            )
        begin_countdown(race)
    # It is drawn here too, so that the first cards are on time without a worker.
    drawing.draw_through(race, 0)


def begin_countdown(race: LockedRace) -> None:
    if race.starts_at is None:
        race.start_at(timezone.now() + COUNTDOWN)
        race.save(update_fields=["starts_at", "ends_at"])
        push(race.topic, {})
        if race.deals > 1:
            drawing.ask_to_draw(race)


@transaction.atomic
def set_handicap(player: Player, race_id: UUID, entry_id: int, cells: int) -> None:
    race = _hosted_by(player, race_id)
    refuse_once_begun(race)
    if cells > race.cells:
        detail = t("Nobody can have more cells than this race's {most}.", most=race.cells)
        raise Refusal(400, "invalid", detail)
    entry = _entry(race, entry_id)
    if entry.pace:
        raise Refusal(400, "invalid", t("A computer takes no handicap. Choose its pace instead."))
    entry.cells = cells if cells < race.cells else None
    entry.save(update_fields=["cells"])
    drawing.forget_drawn(race)


@transaction.atomic
def remove(player: Player, race_id: UUID, entry_id: int) -> None:
    """Someone who holds cards stays, or a host could remove whoever was ahead."""
    race = _hosted_by(player, race_id)
    entry = _entry(race, entry_id)
    if entry.is_host:
        raise Refusal(409, "is_host", t("A host cannot be removed. Leave the race instead."))
    if (league := find_league(race.league_id)) and entry.player_id == league.acting_owner_id:
        raise Refusal(409, "owner_stays", t("A league's owner cannot be removed from its races."))
    state = race.state_at(timezone.now())
    is_racing = entry.played or entry.legs.exists() or (entry.pace and state == "running")
    if is_racing or state == "finished":
        raise Refusal(409, "race_started", t("Someone who has begun to race cannot be removed."))
    entry.status = EntryStatus.REMOVED
    entry.save(update_fields=["status"])
    finishing.finish_after_commit(race)


@transaction.atomic
def clear_words(race_id: UUID) -> None:
    """Lets an admin clear an offensive title or nickname."""
    race = arrange(lock_race(race_id), None, timezone.now(), title="")
    race.entries.filter(pace="").update(nickname="")
    push(race.topic, {})


def _hosted_by(player: Player, race_id: UUID) -> LockedRace:
    """The race's watchers are told of a change, if the transaction commits."""
    lock_player(player)
    race = lock_race(race_id)
    require_host(race, find_league(race.league_id), player)
    push(race.topic, {})
    return race


def _entry(race: Race, entry_id: int) -> Entry:
    if entry := race.entries.select_for_update(no_key=True).filter(pk=entry_id).first():
        return entry
    raise not_found(phrase("entrant"))
