"""Simulated races: an evening with a rematch, and tournaments past and to come."""

import heapq
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from snowberry.demo.club import members_of
from snowberry.demo.simulator import Simulator
from snowberry.membership.models import League
from snowberry.play import moves
from snowberry.play.ending import resign
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.races import entering, finishing, lobby, queries
from snowberry.races.advancing import advance
from snowberry.races.models import Race
from snowberry.races.reading import RaceReading
from snowberry.races.rematches import rematch
from snowberry.races.shapes import NewRace
from snowberry.rankings import contests
from snowberry.tournaments.league import schedule
from snowberry.tournaments.shapes import NewTournament

FRIENDS = 4
_MINUTES = 30


def hold_evening(sim: Simulator, league: League, day: date) -> None:
    host, *friends = racers = members_of(league)[:FRIENDS]
    asked = NewRace(title="Simulated race night", deals=1, minutes=_MINUTES)
    race = lobby.make(host, asked, sim.go_to(day, 19))
    for friend in friends:
        entering.join(friend, race.pk)
    lobby.start(host, race.pk)
    again, _ = rematch(host, _run(sim, race, racers))
    lobby.start(host, again)
    _run(sim, queries.race_named(again), racers)


def hold_tournament(sim: Simulator, league: League, day: date) -> None:
    sim.go_to(day, 8)
    _run(sim, _schedule(league, "Simulated cup", days_ahead=0), members_of(league))


def schedule_tournaments(own: League, other: League) -> None:
    _schedule(own, "Simulated club night", days_ahead=1, weekly_in="UTC")
    _schedule(other, "Simulated cup", days_ahead=3)


def _schedule(league: League, title: str, days_ahead: int, weekly_in: str | None = None) -> Race:
    now = timezone.now()
    evening = now.replace(hour=19, minute=0, second=0, microsecond=0) + timedelta(days=days_ahead)
    asked = NewTournament(
        title=title, deals=3, minutes=_MINUTES, starts_at=evening, weekly_in=weekly_in
    )
    race, _ = schedule(league.owner, league.pk, asked, now)
    for member in members_of(league):
        entering.join(member, race.pk)
    return race


def _run(sim: Simulator, race: Race, racers: list[Player]) -> Race:
    """The racers take turns in the order of time, since a race notices a clock that goes back."""
    race.refresh_from_db()
    starts_at, ends_at = race.span
    sim.clock.move_to(starts_at)
    with transaction.atomic():
        for moment in heapq.merge(*(_racing(sim, race, racer) for racer in racers)):
            if moment >= ends_at:
                break
            sim.clock.move_to(moment)
    sim.clock.move_to(ends_at + timedelta(minutes=1))
    finishing.finish_if_over(race, timezone.now())
    contests.catch_up()
    return race


def _game_due(race: Race, racer: Player) -> UUID | None:
    now = timezone.now()
    return RaceReading(advance(race.pk, now, [racer.pk]), now).by_player[racer.pk].game_id


def _racing(sim: Simulator, race: Race, racer: Player) -> Iterator[datetime]:
    """Yields the moment of each of a racer's steps, and takes that step when it is resumed."""
    while game_id := _game_due(race, racer):
        game = Game.objects.get(pk=game_id)
        for moment, batch in sim.paced(game, sim.choose_steps(game)):
            yield moment
            game = moves.submit(racer, game_id, batch, moment)
        if not game.is_over:
            yield (moment := game.acted_at + timedelta(seconds=20))
            resign(racer, game_id, moment)
