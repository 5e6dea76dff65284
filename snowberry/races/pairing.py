"""Race now: a race with whoever else is waiting, or with computers.

A player waits by asking again every second, so one who has closed the page drops out unaided.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from snowberry.play.standings import refuse_if_barred
from snowberry.players.locks import lock_player
from snowberry.players.models import Player
from snowberry.races import computers, drawing, entering, lobby
from snowberry.races.arranging import arrange
from snowberry.races.locks import lock_race
from snowberry.races.models import DONE, LockedRace, Pace, Race, Seeker

DEALS, MINUTES = 1, 10
MOST_PAIRED = 4
SILENCE = timedelta(seconds=3)
"""Someone who has not asked for this long has gone."""


def seek(player: Player, nickname: str | None, pace: Pace | None) -> Race | None:
    """Returns the player's race, or None while they wait. With a pace they do not wait."""
    if pace is None:
        refuse_if_barred(player)
    _note(player, timezone.now())
    race = _place(player, nickname, pace)
    if race:
        drawing.draw_through(race, 0)
    return race


@transaction.atomic
def stop_seeking(player: Player) -> None:
    lock_player(player)
    Seeker.objects.filter(player=player, race=None).delete()


def forget_seekers(now: datetime) -> None:
    Seeker.objects.filter(seen_at__lt=now - 2 * timedelta(minutes=MINUTES)).delete()


@transaction.atomic
def _note(player: Player, now: datetime) -> None:
    """This has a transaction of its own, so that two who come at once see each other."""
    lock_player(player)
    seekers = Seeker.objects.select_for_update()
    seeker, _ = seekers.get_or_create(player=player, defaults={"since": now, "seen_at": now})
    if not (_is_for(player, seeker.race, now) if seeker.race else now - seeker.seen_at < SILENCE):
        seeker.race, seeker.since = None, now
    seeker.seen_at = now
    seeker.save()


def _is_for(player: Player, race: Race, now: datetime) -> bool:
    """Says whether they are still racing in it, or can yet take the place offered to them."""
    if entry := race.entries.filter(player=player).first():
        return entry.status not in DONE and race.state_at(now) != "finished"
    return race.public and race.is_open_at(now)


@transaction.atomic
def _place(player: Player, nickname: str | None, pace: Pace | None) -> Race | None:
    """Each enters the race by their own request, so it never waits for someone who has gone."""
    player, now = lock_player(player), timezone.now()
    waiting = Q(race=None, seen_at__gt=now - SILENCE)
    # They are locked in one order, so those who ask at once take turns, and the later are placed.
    locked = Seeker.objects.filter(waiting | Q(player=player)).order_by("pk").select_for_update()
    seekers = {seeker.pk: seeker for seeker in locked}
    own = seekers.pop(player.pk, None)
    if own is None:  # They stopped, from another tab.
        return None
    race: Race
    if own.race_id:
        race = lock_race(own.race_id)
        if not _is_for(player, race, timezone.now()):
            return None
    elif pace:
        race = _begin([own], pace)
    # A rival must have asked since this player came, which shows that their page was open then.
    elif rivals := [each for each in seekers.values() if each.seen_at > own.since]:
        race = _begin([own, *sorted(rivals, key=lambda each: each.since)[: MOST_PAIRED - 1]], None)
    else:
        return None
    entering.join(player, race.pk, nickname)
    return race


def _begin(seekers: list[Seeker], pace: Pace | None) -> Race:
    # Among strangers it is public, which keeps a hidden player's name out of it.
    race = arrange(Race(public=pace is None), None, timezone.now(), deals=DEALS, minutes=MINUTES)
    if pace:
        computers.enter(race, pace)
    lobby.begin_countdown(LockedRace(race))
    Seeker.objects.filter(pk__in=[each.pk for each in seekers]).update(race=race)
    return race
