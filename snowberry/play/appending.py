"""Writing actions to the log. It is the hottest path there is, and so it is plain SQL."""

import json
from collections.abc import Sequence
from datetime import datetime

from django.db import connection, transaction
from prometheus_client import Counter

from snowberry.play import shapes
from snowberry.play.models import Game
from snowberry.sql import fetch_one

ACTIONS = Counter("snowberry_actions", "Actions logged")

_ADVANCE = """
    UPDATE play_game
    SET status = %s, seq = %s, line = %s, position = %s, moves = %s, played_ms = %s, elapsed_ms = %s
    WHERE id = %s AND seq = %s
    RETURNING assisted, shared, standing
"""
_LOG = 'INSERT INTO play_action (game_id, seq, "do", at, received_at)'


def append(game: Game, actions: Sequence[shapes.Action], now: datetime) -> bool:
    """Stores a game with the actions that led to it, unless others were logged first."""
    is_postgresql = connection.vendor == "postgresql"
    key, first = game.pk if is_postgresql else game.pk.hex, game.seq - len(actions)
    state = [str(game.status), game.seq, game.line, json.dumps(game.position), game.moves]
    advance = [*state, game.played_ms, game.elapsed_ms, key, first]
    received = connection.ops.adapt_datetimefield_value(now)
    rows = [
        value
        for seq, action in enumerate(actions, start=first)
        for value in (key, seq, action.do, action.at, received)
    ]
    values = "VALUES " + ", ".join(["(%s, %s, %s, %s, %s)"] * len(actions))
    if is_postgresql:
        # One statement is atomic by itself, and one round trip rather than four.
        log = f"{_LOG} SELECT new.* FROM advanced, ({values}) AS new"
        both = f"WITH advanced AS ({_ADVANCE}), logged AS ({log}) SELECT * FROM advanced"
        found = fetch_one(both, [*advance, *rows])
    else:
        with transaction.atomic(savepoint=False):
            if found := fetch_one(_ADVANCE, advance):
                fetch_one(f"{_LOG} {values}", rows)
    if found:
        # These can change without an action, so a game that a socket kept may have missed them.
        game.assisted, game.shared, game.standing = bool(found[0]), bool(found[1]), found[2]
        ACTIONS.inc(len(actions))
    return bool(found)
