"""How actions reach a game. `submit` takes any batch, and `extend` is a short cut for the usual."""

import copy
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from game import GameError, Position
from game.log import UNDO, is_move
from snowberry.deals.proving import ask_for_proof
from snowberry.platform.api.errors import Refusal
from snowberry.platform.transactions import waiting_at_most
from snowberry.platform.wording import Phrase, phrase, t
from snowberry.play import counting, ending, queries, shapes, signals
from snowberry.play.appending import Addition, append
from snowberry.play.models import Game, LockedGame, Status
from snowberry.play.shapes import MOST_IN_A_GAME
from snowberry.play.terms import Clock
from snowberry.play.ways import way_of
from snowberry.players.models import Player

_SMALL_BATCH = 10
_SHORT_LINE = 200
_CLOCKS_DIFFER_BY = timedelta(seconds=1)
"""Two machines' clocks may, without either having been set back."""
_LONGEST_CLAIMED = timedelta(minutes=3)
"""A device is believed for this much of the time between two batches."""


class OutOfSync(Refusal):
    def __init__(self, game: Game) -> None:
        detail = t(
            "The game has {actions}, and these do not follow from them.", actions=_actions(game.seq)
        )
        super().__init__(409, "out_of_sync", detail)
        self.game = game


def submit(
    player: Player | None,
    game_id: UUID,
    batch: shapes.Batch,
    now: datetime,
    *,
    sender: str = "",
    wait_ms: int = 1000,
) -> Game:
    """Logs a batch that arrived at `now`: all of it or none. Sending it again changes nothing."""
    with waiting_at_most(wait_ms):
        before = queries.locked_own_game(player, game_id)
        fresh = _not_yet_logged(before, batch)
        if not fresh:
            return before
        game = LockedGame(_advanced(before, fresh, now))
        append([Addition(game, fresh)])
        if counting.counts(game) and not counting.counts(before):
            counting.count_start(game)
        if game.moves and not before.moves:
            ask_for_proof(game.deal)
        if game.refereed:
            way_of(game).on_moves(game, before, now)
        if game.is_won:
            ending.record_win(game, now)
        elif _is_stuck(game):
            if not game.undo:
                ending.abandon(game, now, final=True)
                return game
            signals.game_at_dead_end.send(Game, game=game, now=now)
        signals.game_changed.send(Game, game=game, origin=sender)
        return game


class SocketBatch(NamedTuple):
    """A batch, with the game as its socket last knew it."""

    known: Game
    batch: shapes.Batch
    now: datetime

    @property
    def is_routine(self) -> bool:
        """A routine batch follows on, starts no count, and is too small to delay others."""
        known, actions = self.known, self.batch.actions
        replayed = known.line.count(" ") if any(each.do == UNDO for each in actions) else 0
        is_small = 0 < len(actions) <= _SMALL_BATCH and replayed <= _SHORT_LINE
        is_first = not (known.moves or counting.counts(known))
        # Until its deal is studied, the game is read afresh so that it comes to have its level.
        is_plain = known.deal.is_studied and not (is_first or known.refereed)
        return self.batch.seq == known.seq and is_small and is_plain


def extend(batches: Sequence[SocketBatch]) -> list[Game | None]:
    """Logs routine batches in one write, and reads nothing: reading costs more than all the rest.

    None leaves a batch to `submit`. It ends its game, leaves no move or was refused, or the game
    is locked or has moved on.
    """
    additions = [_addition(sent) for sent in batches]
    stored = set(map(id, append([each for each in additions if each])))
    return [each.game if each and id(each) in stored else None for each in additions]


def _addition(sent: SocketBatch) -> Addition | None:
    try:
        game = _advanced(sent.known, sent.batch.actions, sent.now)
    except (GameError, Refusal):  # Only the stored game can say why.
        return None
    return None if game.is_won or _is_stuck(game) else Addition(game, sent.batch.actions)


def _is_stuck(game: Game) -> bool:
    return Position.from_json(game.position).is_stuck


def _not_yet_logged(game: Game, batch: shapes.Batch) -> Sequence[shapes.Action]:
    overlap = game.seq - batch.seq
    repeated = [(action.do, action.at) for action in batch.actions[: max(overlap, 0)]]
    if overlap < 0 or (repeated and repeated != _logged(game, batch.seq, len(repeated))):
        raise OutOfSync(game)
    return batch.actions[overlap:]


def _logged(game: Game, first: int, count: int) -> list[tuple[str, int]]:
    rows = game.actions.filter(seq__gte=first, seq__lt=first + count)
    return list(rows.order_by("seq").values_list("do", "at"))


def _advanced(before: Game, actions: Sequence[shapes.Action], now: datetime) -> Game:
    ending.refuse_if_final(before, now)
    if before.seq + len(actions) > MOST_IN_A_GAME:
        detail = t("A game holds at most {actions}.", actions=_actions(MOST_IN_A_GAME))
        raise Refusal(400, "game_too_long", detail)
    game, play = copy.copy(before), before.resume()
    for action in actions:
        if not (game.undo or is_move(action.do)):
            raise Refusal(
                409, "undo_not_allowed", t("This game is played without undo or restart.")
            )
        play.do(action.do)
        if action.at < game.played_ms:
            times = {"earlier": str(game.played_ms), "later": str(action.at)}
            raise Refusal(400, "bad_time", t("`at` went back from {earlier} to {later}.", **times))
        game.played_ms = action.at
        game.moves += is_move(action.do)
    game.seq += len(actions)
    game.line = " ".join(play.line)
    game.position = play.position.to_json()
    game.status = Status.WON if play.position.is_won else Status.PLAYING
    game.acted_at = _moment(before, game.played_ms, now)
    game.elapsed_ms = game.server_ms if game.clock == Clock.SERVER else game.played_ms
    return game


def _moment(before: Game, played_ms: int, arrived_at: datetime) -> datetime:
    """Returns when a batch counts as made, which is never before the batch before it.

    While the server's clock is behind a game that it times, the device's clock fills the gap.
    """
    is_set_back = timezone.now() < before.acted_at - _CLOCKS_DIFFER_BY
    if is_set_back and before.clock == Clock.SERVER:
        claimed = timedelta(milliseconds=played_ms - before.played_ms)
        return before.acted_at + min(claimed, _LONGEST_CLAIMED)
    return max(arrived_at, before.acted_at)


def _actions(count: int) -> Phrase:
    return phrase(("{count} action", "{count} actions"), count=count)
