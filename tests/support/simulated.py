"""Simulated players and wins, stored faster than play could. It runs inside a site."""

import random
import uuid

from django.utils import timezone

import game
from snowberry.daily import scores
from snowberry.daily.models import Attempt
from snowberry.daily.schedule import day_on
from snowberry.deals.actions import offer
from snowberry.deals.studying import study
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.rankings import tallies
from snowberry.rankings.models import Score
from solver import solve

BATCH = 5000


def simulated_players(count: int) -> list[Player]:
    names = (uuid.uuid4().hex for _ in range(count))
    made = (Player(username=name, skeleton=name, outline=name, simulated=True) for name in names)
    return Player.objects.bulk_create(made, BATCH)


def won_games(players: list[Player], **fields: object) -> list[Game]:
    """Times are in whole tenths of a second, so that there are many ties."""
    deal, layout = offer(game.Deal(1)), game.Deal(1).layout()
    if not deal.is_studied:
        study(deal.pk)
    won = solve(layout)
    fields = {
        "kind": "casual",
        "status": "won",
        "line": won.notation,
        "seq": won.length,
        "position": layout.settled().after(won.line).to_json(),
        **fields,
    }
    chance, games = random.Random(len(players)), []
    for player in players:
        ms, moves = 100 * int(chance.lognormvariate(7.6, 0.4)), chance.randint(30, won.length)
        games.append(Game(player=player, deal=deal, elapsed_ms=ms, moves=moves, **fields))
    return Game.objects.bulk_create(games, BATCH)


def fill_leaderboard(count: int) -> None:
    """Leaves the database as it is just after the writes: no vacuum, and no statistics."""
    day = day_on(timezone.localdate())
    games = won_games(simulated_players(count), kind="daily", daily=day.date, standing="ranked")
    Attempt.objects.bulk_create((Attempt(day=day, player=g.player, game=g) for g in games), BATCH)
    Score.objects.bulk_create(
        (
            Score(board=board, player=each.player, listed=True, **mark._asdict())
            for each in games
            for board, mark in scores.marks_of(
                [(day.date, each.pk, each.elapsed_ms, each.moves, each.acted_at)]
            ).items()
        ),
        BATCH,
    )
    tallies.correct()
