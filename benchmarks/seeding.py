"""Filling a site's database with simulated rows, faster than play could. Run inside the site."""

import json
import random
import secrets
import uuid
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

import game
from snowberry.daily.models import Attempt
from snowberry.daily.schedule import day_named
from snowberry.deals.actions import offer
from snowberry.play.models import Action, Game, Totals
from snowberry.players.access import RENEWED_KEY
from snowberry.players.models import Player
from snowberry.players.sessions import SessionStore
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


def _settle() -> None:
    """Does now what the database would have done over the months in which the rows came."""
    with connection.cursor() as cursor:
        on_postgresql = connection.vendor == "postgresql"
        for statement in ("VACUUM ANALYZE", "CHECKPOINT") if on_postgresql else ("ANALYZE",):
            cursor.execute(statement)


def print_regulars(count: int, games: int) -> None:
    """Prints the session keys of players who come every day, and have `games` between them."""
    players, today = _players(count), timezone.localdate()
    Player.objects.update(last_seen=today - timedelta(days=1))
    _store_games(players * (games // count))
    Totals.objects.bulk_create(
        Totals(player=each, played=games // count, won=games // count) for each in players
    )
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
    _settle()
    print(json.dumps([each.session_key for each in sessions]))


def _store_games(players: list[Player]) -> None:
    """A won game for each, with its log."""
    if not players:
        return
    first, *_ = _won_games(players)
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
    _settle()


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
