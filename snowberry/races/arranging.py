"""The one function that makes a race or changes its settings, whoever asks, and its rules."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from snowberry.deals.models import USUAL_CELLS
from snowberry.membership.models import League
from snowberry.membership.queries import find_league, not_the_owner, require_owner
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.hub import push
from snowberry.platform.wording import t
from snowberry.players.models import Player
from snowberry.races import drawing, notices, queries, visitors
from snowberry.races.models import Leg, LockedRace, Race
from snowberry.races.shapes import RaceSettings
from snowberry.races.signals import race_moved

FURTHEST_START = timedelta(days=366)
MOST_COMING = 40
"""A league has at most this many tournaments to come."""


def arrange(race: Race, by: Player | None, now: datetime, **settings: Any) -> Race:
    """Gives a new race or a locked one these settings, and stores it.

    The site itself asks with `by` as None. For a league's race, first call `lock_members`.
    """
    is_new, league = race._state.adding, find_league(race.league_id)
    only_shuts_visitors_out = settings == {"visitors": False}
    if settings.get("cells", race.cells) != USUAL_CELLS:
        settings.setdefault("level", "")
    changes = {
        name: value for name, value in settings.items() if getattr(race, name, None) != value
    }
    if by:
        _check_rights(race, league, by, sets_start="starts_at" in changes)
        if not only_shuts_visitors_out:
            refuse_once_begun(race)
    if "starts_at" in changes:
        _check_start(race, changes["starts_at"], now)
        race.scheduled, race.ends_at = changes["starts_at"] is not None, None
    for name, value in changes.items():
        setattr(race, name, value)
    if race.level and race.cells != USUAL_CELLS:
        detail = t("A level can be chosen only for a race with four cells.")
        raise Refusal(400, "invalid", detail, field="level")
    if race.visitors and race.is_for_league:
        detail = t("Only the league's members can enter its races.")
        raise Refusal(400, "invalid", detail, field="visitors")
    if race.starts_at and changes.keys() & {"starts_at", "minutes"}:
        race.start_at(race.starts_at)
    if is_new:
        _insert(race)
    elif changes:
        _update(LockedRace(race), set(changes), now)
    if by and "starts_at" in changes:
        notices.tell_league(race, league, by.pk)
    return race


def settings_of(race: Race) -> dict[str, Any]:
    """Returns the settings with which the same race can be arranged again, at another time."""
    return {name: getattr(race, name) for name in RaceSettings.model_fields}


def require_host(race: Race, league: League | None, player: Player) -> None:
    """A league's owner can do all that a host can in its races, without being entered."""
    if league and player.pk == league.acting_owner_id:
        return
    if league and race.scheduled:
        raise not_the_owner()
    if not race.entries.filter(player=player, is_host=True).exists():
        raise Refusal(403, "not_the_host", t("Only the race's host can do that."))


def refuse_once_begun(race: Race) -> None:
    # A clock that was set back can put a tournament in its lobby again.
    if race.state_at(timezone.now()) != "lobby" or Leg.objects.filter(entry__race=race).exists():
        raise Refusal(409, "race_started", t("This race has started, so its settings are fixed."))


def room_in(league_id: UUID, now: datetime) -> int:
    """Returns how many more tournaments the league can schedule."""
    return MOST_COMING - queries.tournaments_of(league_id).filter(starts_at__gt=now).count()


def _check_rights(race: Race, league: League | None, player: Player, *, sets_start: bool) -> None:
    if not race._state.adding:
        require_host(race, league, player)
        needs_owner = sets_start
    else:
        # Any member can ask for a rematch, which has no set start and tells nobody.
        needs_owner = sets_start or race.rematch_of_id is None
    if needs_owner and race.is_for_league:
        require_owner(player, league)


def _check_start(race: Race, start: datetime | None, now: datetime) -> None:
    if start is None:
        if race.is_league_tournament:
            detail = t("A league's tournament keeps a set start. You can cancel it instead.")
            raise Refusal(400, "invalid", detail, field="starts_at")
        return
    if not now < start <= now + FURTHEST_START:
        detail = t("Choose a start that is still to come, within a year.")
        raise Refusal(400, "invalid", detail, field="starts_at")
    if race.league_id is None:
        return
    if queries.tournaments_of(race.league_id).filter(starts_at=start).exists():
        detail = t("This league already has a tournament at that time.")
        raise Refusal(409, "already_scheduled", detail)
    if not race.scheduled and room_in(race.league_id, now) < 1:
        detail = t(
            "A league has at most {most} tournaments to come. Cancel one first.", most=MOST_COMING
        )
        raise Refusal(409, "too_many_tournaments", detail)


def _insert(race: Race) -> None:
    try:
        with transaction.atomic():
            race.save(force_insert=True)
    except IntegrityError:
        raise Refusal(409, "id_taken", t("Another race has that id. Send a new one.")) from None


def _update(race: LockedRace, changed: set[str], now: datetime) -> None:
    race.changed_at = now
    race.save()
    if "visitors" in changed and not race.visitors and race.state_at(now) == "lobby":
        visitors.among(race.entries.all()).delete()
    if changed - {"title", "visitors"}:
        race.entries.filter(cells__gte=race.cells).update(cells=None)
        drawing.forget_drawn(race)
    if "starts_at" in changed:
        if race.is_league_tournament:
            race.entries.filter(is_host=True).update(is_host=False)
        race_moved.send(Race, race=race, now=now)
    push(race.topic, {})
