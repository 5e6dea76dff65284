"""Storing a race's results. Whoever first sees that it is over does it: a reader, or a worker."""

import bisect
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, Max, OuterRef
from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.fairplay import secrecy
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.hub import push
from snowberry.platform.wording import t
from snowberry.play.ending import LAST_MOVES, time_out
from snowberry.play.models import Game, Status
from snowberry.players.locks import lock_players
from snowberry.players.models import Player
from snowberry.races import presence
from snowberry.races.models import DONE, Entry, Leg, LockedRace, Race
from snowberry.races.places import Place, for_rating, is_rated, places_in
from snowberry.races.queries import field_of, people_in
from snowberry.rankings.contests import rate_contest

STALE_LOBBY = timedelta(days=1)
_SWEPT_WITHIN = timedelta(days=7)
"""Older tournaments have been looked at, unless no worker ran for this long."""

_End = Callable[[Race, datetime], datetime | None]
"""Gives the moment at which a race ended, or None if it goes on."""


def finish_after_commit(race: Race) -> None:
    """Two who finish at once each see the other still playing, until both have committed."""
    transaction.on_commit(lambda: finish_if_over(race, timezone.now()), robust=True)


def finish_if_over(race: Race, now: datetime) -> bool:
    """Says whether `race` is out of date. It locks the whole field, so call it with no lock."""
    return _finish_if(_ended_at, race, now)


def finish_without_the_rest(race: Race, now: datetime) -> bool:
    """Works like `finish_if_over`, but does not wait for those who have gone."""
    return _finish_if(_deserted_at, race, now)


def stop_waiting(player: Player, race: Race) -> None:
    """Ends a race for someone who is done. It need not be the host, who may be the absent one."""
    now = timezone.now()
    entry = people_in(race).filter(player=player).first()
    if entry is None:
        raise Refusal(403, "not_entered", t("Only someone who is in a race can end it."))
    if race.state_at(now) == "finished":
        return
    if entry.status in DONE and finish_without_the_rest(race, now):
        return
    if race.runs_to_limit:
        raise Refusal(409, "still_racing", t("This tournament stays open until its time limit."))
    detail = t("A race can be ended once you are done, and the rest have been away for a minute.")
    raise Refusal(409, "still_racing", detail)


def _ended_at(race: Race, now: datetime) -> datetime | None:
    """Returns None until results are due, and once they are stored."""
    if race.finished_at or race.starts_at is None or race.ends_at is None:
        return None
    if not race.runs_to_limit and not people_in(race).exclude(status__in=DONE).exists():
        last = field_of(race).aggregate(last=Max("acted_at"))["last"]
        # A tournament that nobody has come to waits for them.
        if last or (not race.scheduled and now >= race.starts_at):
            return min(max(last or now, race.starts_at), race.ends_at)
    return race.ends_at if now >= race.ends_at + LAST_MOVES else None


def _deserted_at(race: Race, now: datetime) -> datetime | None:
    return now if presence.have_the_rest_gone(race, now) else None


def _finish_if(end_of: _End, race: Race, now: datetime) -> bool:
    if end_of(race, now) is None:
        return False
    while not _finish(end_of, race, now):
        pass
    return True


@transaction.atomic
def _finish(end_of: _End, seen: Race, now: datetime) -> bool:
    """Returns False if the field changed before it was locked."""
    player_ids = set(people_in(seen).values_list("player", flat=True))
    lock_players(player_ids)
    race = Race.objects.select_for_update(no_key=True).filter(pk=seen.pk).first()
    if race is None or (ended_at := end_of(race, now)) is None:
        return True
    if not player_ids.issuperset(people_in(race).values_list("player", flat=True)):
        return False
    push(race.topic, {})
    race.finished_at = ended_at
    race.save(update_fields=["finished_at"])
    if ended_at != race.ends_at:
        _end_games_early(race, ended_at)
    places = store_ranks(LockedRace(race))
    if race.scheduled and not places:
        race.delete()
    elif is_rated(places):
        active = for_rating(each for each in places if each.is_active)
        rate_contest(race.event, active, ended_at, is_limited=True)
    return True


def _end_games_early(race: Race, ended_at: datetime) -> None:
    """Its deals are no longer secret, so a game that was left unfinished is out of time."""
    games = Game.objects.filter(pk__in=Leg.objects.filter(entry__race=race).values("game"))
    secrecy.end_early(games, Deal.objects.filter(pk__in=race.drawn.values("deal")), ended_at)
    unfinished = list(
        games.filter(final=False).exclude(status=Status.WON).values_list("pk", flat=True)
    )
    Game.objects.filter(pk__in=unfinished).update(ends_at=ended_at)
    for game_id in unfinished:
        time_out(game_id)


def store_ranks(race: LockedRace) -> list[Place]:
    """Ranks a race that has finished. Only those who took part get a rank."""
    places = places_in(race, timezone.now())
    ranks = [place.rank for place in places if place.started]
    entries = [
        Entry(pk=place.id, rank=place.rank, beaten=len(ranks) - bisect.bisect(ranks, place.rank))
        for place in places[: len(ranks)]
    ]
    Entry.objects.bulk_update(entries, ["rank", "beaten"], batch_size=200)
    return places


def delete_unplayed(now: datetime) -> None:
    """Clears away the lobbies that were never started, and the tournaments that nobody played."""
    Race.objects.filter(
        finished_at=None, starts_at=None, host_seen_at__lt=now - STALE_LOBBY
    ).delete()
    recent = Race.objects.filter(ends_at__range=(now - _SWEPT_WITHIN, now), scheduled=True)
    recent = recent.exclude(finished_at=None)
    recent.filter(~Exists(Entry.objects.filter(race=OuterRef("pk"), rank__isnull=False))).delete()
