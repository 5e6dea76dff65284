"""Writing actions to the log, for many games at once. It is the hottest path, and so plain SQL."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from django.db import connection, transaction
from prometheus_client import Counter

from snowberry.platform.sql import fetch, insert_copies
from snowberry.play import shapes
from snowberry.play.models import Action, Game

ACTIONS = Counter("snowberry_actions", "Actions logged")

# One statement is atomic by itself. It skips a game that is locked, so that no game waits for
# another. `ANY` keeps the planner on the index: it takes every JSON array for a hundred rows.
_ON_POSTGRESQL = """
    WITH free AS (
        SELECT new.* FROM json_to_recordset(%s) AS new (
            id uuid, first integer, status text, seq integer, line text, position jsonb,
            moves integer, played_ms bigint, elapsed_ms bigint, log json, now timestamptz
        ), LATERAL (
            SELECT FROM play_game WHERE id = new.id AND seq = new.first AND NOT final
            FOR NO KEY UPDATE SKIP LOCKED
        ) AS locked
    ), logged AS (
        INSERT INTO play_action (game_id, seq, "do", at, received_at)
        SELECT id, first + place - 1, action ->> 0, (action ->> 1)::bigint, now
        FROM free, json_array_elements(log) WITH ORDINALITY AS each (action, place)
    )
    UPDATE play_game AS game
    SET status = free.status, seq = free.seq, line = free.line, position = free.position,
        moves = free.moves, played_ms = free.played_ms, elapsed_ms = free.elapsed_ms,
        acted_at = free.now
    FROM free WHERE game.id = free.id AND game.id = ANY (ARRAY (SELECT id FROM free))
    RETURNING game.id, assisted, shared, standing
"""
_ON_SQLITE = """
    UPDATE play_game
    SET status = %s, seq = %s, line = %s, moves = %s, played_ms = %s, elapsed_ms = %s,
        position = %s, acted_at = %s
    WHERE id = %s AND seq = %s AND NOT final
    RETURNING assisted, shared, standing
"""
_STATE = ("status", "seq", "line", "moves", "played_ms", "elapsed_ms")


class Addition(NamedTuple):
    game: Game
    """As it is after the actions."""
    actions: Sequence[shapes.Action]

    @property
    def first(self) -> int:
        return self.game.seq - len(self.actions)


def append(entries: Sequence[Addition]) -> list[Addition]:
    """Gives those that were stored: at most one for a game, and none that another got ahead of."""
    by_game = {entry.game.pk: entry for entry in reversed(entries)}
    write = _write_to_postgresql if connection.vendor == "postgresql" else _write_to_sqlite
    stored = []
    for key, assisted, shared, standing in write(list(by_game.values())) if entries else ():
        stored.append(entry := by_game[key])
        # These can change without an action, so a game that a socket kept may have missed them.
        game = entry.game
        game.assisted, game.shared, game.standing = bool(assisted), bool(shared), standing
    ACTIONS.inc(sum(len(entry.actions) for entry in stored))
    return stored


def _write_to_postgresql(entries: Sequence[Addition]) -> list[tuple[Any, ...]]:
    records = [
        {
            **{name: getattr(entry.game, name) for name in _STATE},
            "id": entry.game.pk.hex,
            "position": entry.game.position,
            "first": entry.first,
            "log": [(action.do, action.at) for action in entry.actions],
            "now": entry.game.acted_at.isoformat(),
        }
        for entry in entries
    ]
    return fetch(_ON_POSTGRESQL, [orjson.dumps(records).decode()])


@transaction.atomic(savepoint=False)
def _write_to_sqlite(entries: Sequence[Addition]) -> list[tuple[Any, ...]]:
    rows = []
    for entry in entries:
        game, now = entry.game, entry.game.acted_at
        state = [*(getattr(game, name) for name in _STATE), json.dumps(game.position), now]
        for flags in fetch(_ON_SQLITE, [*state, game.pk, entry.first]):
            rows.append((game.pk, *flags))
            insert_copies(
                Action(game_id=game.pk, received_at=now),
                seq=range(entry.first, game.seq),
                do=[action.do for action in entry.actions],
                at=[action.at for action in entry.actions],
            )
    return rows
