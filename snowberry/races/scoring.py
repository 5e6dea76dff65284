"""What a finished game does to its entry."""

from datetime import datetime, timedelta

from django.db.models import Max
from django.utils import timezone

from game import Position
from snowberry.platform.sockets.hub import push
from snowberry.play.ending import postpone_win
from snowberry.play.models import SET_ASIDE, LockedGame, Standing
from snowberry.play.signals import honours_moved
from snowberry.play.standings import rank_or_hold
from snowberry.play.ways import Places
from snowberry.races import finishing, notices
from snowberry.races.locks import lock_race
from snowberry.races.models import EVENT_PREFIX, Entry, EntryStatus, Leg, LockedRace, Race
from snowberry.races.places import for_rating, places_in
from snowberry.races.queries import people_in
from snowberry.rankings import contests


def record(game: LockedGame, now: datetime) -> None:
    """Storing the race's results waits for the lock on this game's player."""
    leg = Leg.objects.select_related("entry__race").filter(game=game).first()
    if game.is_won:
        if leg:
            _keep_finishing_order(game, leg.entry.race)
        rank_or_hold(game)
    if leg is None or leg.entry.race.finished_at:
        return
    entry, race = leg.entry, leg.entry.race
    if race.state_at(now) == "finished":  # Out of time, it stays the deal that they were on.
        return
    entry.played, entry.acted_at = leg.index + 1, max(now, game.acted_at)
    if entry.played == race.deals:
        entry.status = EntryStatus.DONE
    _count(entry, race)
    push(race.topic, {})
    if entry.status == EntryStatus.DONE:
        finishing.finish_after_commit(race)


def _keep_finishing_order(win: LockedGame, race: Race) -> None:
    """A deal that ended in the future shows that the clock was set back, so this win follows it."""
    ahead_of_the_clock = race.entries.filter(acted_at__gt=timezone.now())
    latest = ahead_of_the_clock.aggregate(at=Max("acted_at"))["at"]
    if latest and win.acted_at <= latest:
        postpone_win(win, latest + timedelta(milliseconds=1))


def follow_ruling(win: LockedGame) -> None:
    """Locks the race after the game, which is safe: whoever wants both needs the player first."""
    if leg := Leg.objects.select_related("entry").filter(game=win).first():
        race = lock_race(leg.entry.race_id)
        _count(leg.entry, race)
        if race.finished_at:
            _correct_results(race, win)
        push(race.topic, {})


def _correct_results(race: LockedRace, win: LockedGame) -> None:
    results = people_in(race).exclude(player=win.player_id).values_list("player", "rank", "beaten")
    before = set(results.all())
    places = finishing.store_ranks(race)
    contests.correct(
        race.event, for_rating(each for each in places if each.player_id == win.player_id)
    )
    displaced = {player_id for player_id, *_ in before.difference(results.all())}
    honours_moved.send(Race, game=win, player_ids=displaced)
    notices.tell_displaced(race, displaced)


def places_to_rate(event: str) -> Places:
    if not event.startswith(EVENT_PREFIX):
        return {}
    race = Race.objects.filter(pk=event.removeprefix(EVENT_PREFIX)).first()
    return for_rating(places_in(race, timezone.now())) if race else {}


def _count(entry: Entry, race: Race) -> None:
    entry.won = entry.held = entry.elapsed_ms = entry.cards_home = 0
    over = entry.legs.filter(index__lt=entry.played).order_by("index")
    for standing, position, at in over.values_list(
        "game__standing", "game__position", "game__acted_at"
    ):
        if standing == Standing.RANKED:
            entry.won += 1
            entry.elapsed_ms = (at - race.span[0]) // timedelta(milliseconds=1)
        if standing in (Standing.RANKED, ""):
            entry.cards_home += Position.from_json(position).cards_home
        entry.held += standing in SET_ASIDE
    entry.save(
        update_fields=["played", "acted_at", "status", "won", "held", "elapsed_ms", "cards_home"]
    )
