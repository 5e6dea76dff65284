"""Filling a site's database with simulated rows, faster than play could. Run inside the site."""

import json
import random
import secrets
import uuid
from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

import game
from snowberry.daily.models import Attempt
from snowberry.daily.schedule import day_named
from snowberry.deals.actions import offer
from snowberry.play.models import Action, Game
from snowberry.players.models import Player
from solver import solve

BATCH = 5000


def _players(count: int) -> list[Player]:
    names = (uuid.uuid4().hex for _ in range(count))
    made = (Player(username=name, skeleton=name, outline=name, simulated=True) for name in names)
    return Player.objects.bulk_create(made, BATCH)


def _won_games(players: list[Player], **fields: object) -> list[Game]:
    deal, layout = offer(game.Deal(1)), game.Deal(1).layout()
    won = solve(layout)
    fields = {
        "kind": "casual",
        "status": "won",
        "line": won.notation,
        "seq": won.length,
        "moves": won.length,
        "position": layout.settled().after(won.line).to_json(),
        **fields,
    }
    return Game.objects.bulk_create(
        (Game(player=each, deal=deal, **fields) for each in players), BATCH
    )


def _analyse() -> None:
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")


def print_sessions(count: int) -> None:
    """Accounts that are signed in already, as those arriving at midnight are."""
    sessions = [
        Session(
            session_key=secrets.token_hex(16),
            expire_date=timezone.now() + timedelta(days=1),
            session_data=SessionStore().encode(
                {
                    "_auth_user_id": str(player.pk),
                    "_auth_user_backend": "allauth.account.auth_backends.AuthenticationBackend",
                    "_auth_user_hash": player.get_session_auth_hash(),
                }
            ),
        )
        for player in _players(count)
    ]
    print(json.dumps([each.session_key for each in Session.objects.bulk_create(sessions, BATCH)]))


def store_games(count: int) -> None:
    """Won games with their logs, a hundred to a player."""
    if not count:
        return
    first, *_ = _won_games(_players(count // 100) * 100)
    Action.objects.bulk_create(
        Action(game=first, seq=seq, do=move, at=seq, received_at=first.started_at)
        for seq, move in enumerate(first.line.split())
    )
    with connection.cursor() as cursor:
        cursor.execute(
            'INSERT INTO play_action (game_id, seq, "do", at, received_at) '
            'SELECT g.id, a.seq, a."do", a.at, a.received_at FROM play_game g, play_action a '
            "WHERE g.id <> a.game_id"
        )
    _analyse()


def fill_board(count: int) -> None:
    """Results in whole tenths of a second, so that there are many ties."""
    day, chance = day_named("today"), random.Random(1)
    games = _won_games(_players(count), kind="daily", daily=day.date, standing="ranked")
    attempts = (
        Attempt(
            day=day,
            player=each.player,
            game=each,
            standing="ranked",
            finished_at=each.started_at,
            elapsed_ms=100 * int(chance.lognormvariate(7.6, 0.4)),
            moves=chance.randint(40, 120),
        )
        for each in games
    )
    Attempt.objects.bulk_create(attempts, BATCH)
    _analyse()


def print_queries(games: int, *paths: str) -> None:
    (player,) = _players(1)
    _won_games([player] * games)
    client, counts = Client(headers={"host": "localhost"}), []
    client.force_login(player)
    client.get("/")
    for path in paths:
        with CaptureQueriesContext(connection) as queries:
            assert client.get(f"/api/v1/{path}").status_code == 200
        counts.append(len(queries))
    print(counts)
