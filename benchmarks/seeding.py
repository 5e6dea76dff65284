"""Filling a site's database with simulated rows, faster than play could. Run inside the site."""

import json
import random
import secrets
import time
from dataclasses import replace
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import F
from django.db.models.functions import Abs
from django.utils import timezone

from snowberry.daily import medals, rating
from snowberry.daily.models import Attempt, Day
from snowberry.daily.schedule import ensure_day
from snowberry.play import counting
from snowberry.play.models import Action, Standing
from snowberry.play.standings import overrule
from snowberry.players.access import RENEWED_KEY
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.players.sessions import SessionStore
from snowberry.profiles.counting import count_older_games
from snowberry.puzzles import models as puzzles
from snowberry.puzzles.supply import rating_for
from snowberry.rankings.models import Estimate, Rating, RatingKind
from snowberry.reminders import queueing
from snowberry.reminders.models import Choices, Subscription
from solver.analysis.puzzles import Theme
from tests.support.push_service import Browser
from tests.support.puzzles import ESCAPE, FINISH
from tests.support.simulated import BATCH, simulated_players, won_games
from tests.support.solvers import stock


def _settle() -> None:
    """Does now what the database would have done over the months in which the rows came."""
    with connection.cursor() as cursor:
        on_postgresql = connection.vendor == "postgresql"
        for statement in ("VACUUM ANALYZE", "CHECKPOINT") if on_postgresql else ("ANALYZE",):
            cursor.execute(statement)


def print_regulars(count: int, games: int) -> None:
    """Prints the session keys of players who come every day, and have `games` between them."""
    players, today = simulated_players(count), timezone.localdate()
    Player.objects.update(last_seen=today - timedelta(days=1))
    _store_games(players * (games // count))
    for player in players:
        counting.recount(player.pk)
    _print_sessions(players)
    _settle()


def _print_sessions(players: list[Player]) -> None:
    today = timezone.localdate()
    sessions = [
        Session(
            session_key=secrets.token_hex(16),
            expire_date=timezone.now() + timedelta(days=1),
            session_data=SessionStore().encode(
                {
                    auth.SESSION_KEY: str(player.pk),
                    auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
                    auth.HASH_SESSION_KEY: player.get_session_auth_hash(),
                    RENEWED_KEY: today.toordinal() - 1 - index % 7,
                }
            ),
        )
        for index, player in enumerate(players)
    ]
    Session.objects.bulk_create(sessions, BATCH)
    print(json.dumps([each.session_key for each in sessions]))


def _store_games(players: list[Player]) -> None:
    """A won game for each, with its log."""
    if not players:
        return
    first, *_ = won_games(players)
    Action.objects.bulk_create(
        Action(game=first, seq=seq, do=move, at=seq, received_at=first.started_at)
        for seq, move in enumerate(first.line.split())
    )
    with connection.cursor() as cursor:
        cursor.execute(
            'INSERT INTO play_action (game_id, seq, "do", at, received_at) '
            'SELECT g.id, a.seq, a."do", a.at, a.received_at FROM play_game g, play_action a '
            "WHERE g.id <> a.game_id ORDER BY g.id, a.seq"
        )


@transaction.atomic
def print_closed_day(count: int, days_ago: int) -> None:
    """Prints its event. Its players have ratings already, and a worker starts on it in a moment."""
    day = ensure_day(timezone.localdate() - timedelta(days=days_ago), seconds=0)
    Day.objects.filter(pk=day.pk).update(post_mortem={})
    ranked = {"kind": "daily", "clock": "server", "daily": day.date, "standing": "ranked"}
    games = won_games(simulated_players(count), **ranked)
    Attempt.objects.bulk_create((Attempt(day=day, player=g.player, game=g) for g in games), BATCH)
    chance, settled = random.Random(count), {"turn": 0, "sigma": 90, "results": 50, "gain": 0}
    Estimate.objects.bulk_create(
        (
            Estimate(player_id=each.player_id, mu=chance.gauss(1500, 250), **settled)
            for each in games
        ),
        BATCH,
    )
    rating.rate_days.ask(due_at=timezone.now() + timedelta(seconds=3))
    print(rating.event_of(day.date))


def print_removal(day: str) -> None:
    """Removes the day's fastest win, and prints how long the ruling itself took."""
    attempt = Attempt.objects.filter(day=day).earliest("game__elapsed_ms")
    medals.recount(LockedPlayer(attempt.player))
    began = time.perf_counter()
    assert overrule(attempt.game_id, Standing.REMOVED)
    print(f"{1000 * (time.perf_counter() - began):.0f} ms")


def print_veteran(games: int) -> None:
    """The same for one player's won games, which have no logs."""
    (player,) = simulated_players(1)
    won_games([player] * games)
    counting.recount(player.pk)
    _print_sessions([player])


def print_counted_veteran(games: int) -> None:
    """Prints the name of one whose older games have been summed for the profile."""
    (player,) = simulated_players(1)
    player.save()  # That makes the key by which a name is found.
    won_games([player] * games)
    while count_older_games(player.pk):
        pass
    print(player.name)


def print_keen_solver(count: int, done: int) -> None:
    """Stores `count` puzzles, for a player who has done those that would suit them best."""
    chance, (player,) = random.Random(count), simulated_players(1)
    for puzzle, share in (
        (FINISH, 0.49),
        (replace(FINISH, themes=(Theme.ORDER,)), 0.01),
        (ESCAPE, 0.5),
    ):
        stock((chance.gauss(1300, 250) for _ in range(int(share * count))), puzzle)
    Rating.objects.create(player=player, kind=RatingKind.PUZZLE, mu=1500, sigma=70, results=done)
    nearest = puzzles.Puzzle.objects.order_by(Abs(F("rating") - rating_for(player.pk)))[:done]
    games = won_games([player] * done, kind="puzzle", in_statistics=False)
    puzzles.PuzzleAttempt.objects.bulk_create(
        (
            puzzles.PuzzleAttempt(game=each, player=player, puzzle=puzzle, result="solved")
            for each, puzzle in zip(games, nearest, strict=True)
        ),
        BATCH,
    )
    _print_sessions([player])


def subscribe_crowd(count: int, service_url: str) -> None:
    """Gives simulated players a browser each, at a stand-in for a push service."""
    players, keys = simulated_players(count), Browser().subscription["keys"]
    expiry = timezone.now() + timedelta(days=1)
    sessions = [Session(secrets.token_hex(16), "", expiry) for _ in players]
    Session.objects.bulk_create(sessions, BATCH)
    Choices.objects.bulk_create([Choices(player=each, deal=False) for each in players], BATCH)
    subscriptions = [
        Subscription(
            player=player,
            endpoint=f"{service_url}/{player.pk}",
            session_key=session.pk,
            session_auth_hash=player.get_session_auth_hash(),
            **keys,
        )
        for player, session in zip(players, sessions, strict=True)
    ]
    Subscription.objects.bulk_create(subscriptions, BATCH)
    _settle()


def remind_crowd_now() -> None:
    Choices.objects.update(deal=True, hour=timezone.now().hour)
    queueing.queue.ask()
