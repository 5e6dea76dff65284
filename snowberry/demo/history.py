"""A few weeks of simulated dailies and climbs, played through the same actions as anyone's."""

import random
from datetime import UTC, date, datetime, time, timedelta

from django.db import transaction
from django.utils import timezone

from snowberry.climbs.dealing import climb_on
from snowberry.daily import closing
from snowberry.daily.actions import start_attempt
from snowberry.daily.schedule import ensure_day
from snowberry.deals import actions as deals
from snowberry.deals.drawing import unused_deal
from snowberry.demo.club import add_club_life
from snowberry.demo.playing import simulate
from snowberry.leagues import actions as leagues
from snowberry.play import moves, shapes
from snowberry.play.ending import resign
from snowberry.play.models import Game
from snowberry.play.starting import start_casual
from snowberry.players.models import Player

ANIMALS = (
    *("Marten", "Lynx", "Ermine", "Hare", "Moose", "Otter", "Raven", "Wolverine", "Owl", "Fox"),
    *("Beaver", "Grouse", "Waxwing", "Badger", "Elk", "Vole"),
)
LEAGUE_SIZE = 6


def make_history(days: int, password: str) -> Player:
    """Returns the simulated player whom a visitor can sign in as, with today still to play."""
    chance = random.Random(1)
    players = {
        Player.objects.create(
            username=f"Sim {animal}",
            date_joined=timezone.now() - timedelta(days=days),
            simulated=True,
            allow_watching=True,
        ): chance.uniform(0.2, 1)
        for animal in ANIMALS
    }
    host, *others = players
    players[host] = 0.7
    host.set_password(password)
    host.save()
    league = leagues.found(host, "Simulated Woodland Club")
    for mate in others[: LEAGUE_SIZE - 1]:
        leagues.join(mate, league.invite)

    today = timezone.localdate()
    for ago in range(days, -1, -1):
        day = ensure_day(today - timedelta(days=ago), seconds=10)
        deals.study(day.deal_id)
        for player, skill in players.items():
            began = _some_time_on(day.date, chance)
            if chance.random() < 0.85 and (ago or player != host):
                _play(start_attempt(player, day, began)[0], chance, skill)
        if ago:
            deal = deals.offer(unused_deal())
            _play(start_casual(host, deal, _some_time_on(day.date, chance)), chance, players[host])
            deals.study(deal.pk)
        closing.close_piece(day.date)
    for player, skill in list(players.items())[:days]:
        _climb(player, days, chance, skill)
    add_club_life(league, chance, lambda game: _play(game, chance, 0.9))
    return host


def _climb(player: Player, days: int, chance: random.Random, skill: float) -> None:
    """A deal a day, starting again after each loss."""
    for ago in range(days, 0, -1):
        began = _some_time_on(timezone.localdate() - timedelta(days=ago), chance)
        game = climb_on(player, began)[0].last_rung.game
        _play(game, chance, (1 + skill) / 2)  # Without undo, everyone takes more care.
        game.refresh_from_db()
        if not game.is_over:
            resign(player, game.pk, game.acted_at)


def _some_time_on(day: date, chance: random.Random) -> datetime:
    midnight = datetime.combine(day, time(), UTC)
    return midnight + chance.random() * min(timedelta(hours=23), (timezone.now() - midnight) * 0.8)


@transaction.atomic
def _play(game: Game, chance: random.Random, skill: float) -> None:
    at, seq = chance.randint(4_000, 20_000), 0
    actions = simulate(game.start, chance, skill, undo=game.undo)
    while batch := actions[seq : seq + 3]:
        timed = []
        for do in batch:
            at += 400 + int(chance.lognormvariate(7.9 - skill, 0.9))
            timed.append(shapes.Action(do=do, at=at))
        now = game.started_at + timedelta(milliseconds=at)
        moves.submit(game.player, game.pk, shapes.Batch(seq=seq, actions=timed), now)
        seq += len(batch)
