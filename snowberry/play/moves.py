"""How actions reach a game. `submit` takes any batch, and `extend` is a short cut for the usual."""

import copy
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from game import GameError
from game.log import UNDO, is_move
from snowberry.platform.api.errors import Refusal
from snowberry.play import queries, shapes, signals, statistics
from snowberry.play.appending import Entry, append
from snowberry.play.models import Game, Kind, Status
from snowberry.play.pushes import push_game
from snowberry.play.shapes import MOST_IN_A_GAME
from snowberry.players.models import Player

_SMALL_BATCH = 10
_SHORT_LINE = 200


def submit(
    player: Player | None, game_id: UUID, batch: shapes.Batch, now: datetime, sender: str = ""
) -> Game:
    """Logs a batch that arrived at `now`: all of it or none. Sending it again changes nothing."""
    with transaction.atomic():
        before = queries.own_game(player, game_id, lock=True)
        fresh = _not_yet_logged(before, batch)
        if not fresh:
            return before
        game = _advanced(before, fresh, now)
        append([Entry(game, fresh, now)])
        if game.is_counted and not before.is_counted:
            statistics.count_start(game)
        if game.is_counted and game.is_won:
            statistics.count_win(game)
            signals.game_won.send(Game, game=game, now=now)
        push_game(game, sender)
        return game


class Offer(NamedTuple):
    """A batch, with the game as its socket last knew it."""

    known: Game
    batch: shapes.Batch
    now: datetime

    @property
    def is_routine(self) -> bool:
        """Whether it follows on, starts no count, and is too little work to keep others waiting."""
        known, actions = self.known, self.batch.actions
        replayed = known.line.count(" ") if any(each.do == UNDO for each in actions) else 0
        is_small = 0 < len(actions) <= _SMALL_BATCH and replayed <= _SHORT_LINE
        is_first = known.kind == Kind.CASUAL and not known.moves
        # Until its deal is studied, the game is read afresh so that it comes to have its level.
        return self.batch.seq == known.seq and is_small and not is_first and known.deal.is_studied


def extend(offers: Sequence[Offer]) -> list[Game | None]:
    """Logs routine batches in one write, and reads nothing: reading costs more than all the rest.

    None leaves a batch to `submit`. It won, or was refused, or its game is locked or has moved on.
    """
    entries = [_entry(offer) for offer in offers]
    stored = set(map(id, append([entry for entry in entries if entry])))
    return [entry.game if entry and id(entry) in stored else None for entry in entries]


def _entry(offer: Offer) -> Entry | None:
    try:
        game = _advanced(offer.known, offer.batch.actions, offer.now)
    except (GameError, Refusal):  # Only the stored game can say why.
        return None
    return None if game.is_won else Entry(game, offer.batch.actions, offer.now)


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
