"""The one function through which every action reaches a game, from a socket or over HTTP."""

import copy
from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from game import GameError
from game.log import is_move
from snowberry.api.errors import Refusal
from snowberry.play import queries, shapes, signals, statistics
from snowberry.play.appending import append
from snowberry.play.models import Game, Kind, Status
from snowberry.play.pushes import push_game
from snowberry.play.shapes import MOST_IN_A_GAME
from snowberry.players.models import Player


def submit(
    player: Player | None,
    game_id: UUID,
    batch: shapes.Batch,
    now: datetime,
    known: Game | None = None,
    sender: str = "",
) -> tuple[Game, shapes.Game]:
    """Logs a batch that arrived at `now`: all of it or none. Sending it again changes nothing.

    A socket gives the game as it last knew it. If that is still so, and the batch is neither the
    game's first move nor its last, nothing is read: reading costs more than all the rest.
    """
    if known and (game := _extended(known, batch, now)):
        return game, push_game(game, sender)
    with transaction.atomic():
        before = queries.own_game(player, game_id, lock=True)
        fresh = _not_yet_logged(before, batch)
        if not fresh:
            return before, shapes.game(before)
        game = _advanced(before, fresh, now)
        append(game, fresh, now)
        if game.kind == Kind.CASUAL and game.moves and not before.moves:
            statistics.count_start(game)
        if game.is_won and game.kind != Kind.PRACTICE:
            statistics.count_win(game)
            signals.game_won.send(Game, game=game, now=now)
        return game, push_game(game, sender)


def _extended(known: Game, batch: shapes.Batch, now: datetime) -> Game | None:
    is_counted = known.moves or known.kind != Kind.CASUAL
    if not (batch.actions and batch.seq == known.seq and is_counted):
        return None
    try:
        game = _advanced(known, batch.actions, now)
    except (GameError, Refusal):  # Only the stored game can say why.
        return None
    return game if not game.is_won and append(game, batch.actions, now) else None


def _not_yet_logged(game: Game, batch: shapes.Batch) -> Sequence[shapes.Action]:
    overlap = game.seq - batch.seq
    repeated = [(action.do, action.at) for action in batch.actions[: max(overlap, 0)]]
    if overlap < 0 or (repeated and repeated != _logged(game, batch.seq, len(repeated))):
        detail = f"The game has {game.seq} actions, and these do not follow from them."
        raise Refusal(409, "out_of_sync", detail, game=shapes.game(game).model_dump(mode="json"))
    return batch.actions[overlap:]


def _logged(game: Game, first: int, count: int) -> list[tuple[str, int]]:
    rows = game.actions.filter(seq__gte=first, seq__lt=first + count)
    return list(rows.order_by("seq").values_list("do", "at"))


def _advanced(before: Game, actions: Sequence[shapes.Action], now: datetime) -> Game:
    if before.seq + len(actions) > MOST_IN_A_GAME:
        raise Refusal(400, "game_too_long", f"A game holds at most {MOST_IN_A_GAME:,} actions.")
    game, play = copy.copy(before), before.resume()
    for action in actions:
        play.do(action.do)
        if action.at < game.played_ms:
            raise Refusal(400, "bad_time", f"`at` went back from {game.played_ms} to {action.at}.")
        game.played_ms = action.at
        game.moves += is_move(action.do)
    game.seq += len(actions)
    game.line = " ".join(play.line)
    game.position = play.position.to_json()
    game.status = Status.WON if play.position.is_won else Status.PLAYING
    by_server = max((now - game.started_at) // timedelta(milliseconds=1), game.elapsed_ms)
    game.elapsed_ms = by_server if game.kind == Kind.DAILY else game.played_ms
    return game
