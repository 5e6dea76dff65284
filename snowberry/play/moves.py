"""The one function through which every action reaches a game, from a socket or over HTTP."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from prometheus_client import Counter

from game.log import is_move
from snowberry.api.errors import Refusal
from snowberry.play import queries, shapes, signals, statistics
from snowberry.play.models import Action, Game, Kind, Status
from snowberry.play.pushes import push_game
from snowberry.play.shapes import MOST_IN_A_GAME
from snowberry.players.models import Player

ACTIONS = Counter("snowberry_actions", "Actions logged")

_CHANGED = ["status", "seq", "line", "position", "moves", "played_ms", "elapsed_ms"]


@transaction.atomic
def submit(
    player: Player | None, game_id: UUID, batch: shapes.Batch, now: datetime, sender: str = ""
) -> shapes.Game:
    """Logs a batch that arrived at `now`: all of it or none. Sending it again changes nothing."""
    game = queries.own_game(player, game_id, lock=True)
    fresh = _not_yet_logged(game, batch)
    if not fresh:
        return shapes.game(game)
    first_seq, had_moved = game.seq, game.moves > 0
    _advance(game, fresh, now)
    game.save(update_fields=_CHANGED)
    Action.objects.bulk_create(
        Action(game=game, seq=seq, do=action.do, at=action.at, received_at=now)
        for seq, action in enumerate(fresh, start=first_seq)
    )
    if game.kind == Kind.CASUAL and game.moves and not had_moved:
        statistics.count_start(game)
    if game.is_won and game.kind != Kind.PRACTICE:
        statistics.count_win(game)
        signals.game_won.send(Game, game=game, now=now)
    ACTIONS.inc(len(fresh))
    return push_game(game, sender)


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


def _advance(game: Game, actions: Sequence[shapes.Action], now: datetime) -> None:
    if game.seq + len(actions) > MOST_IN_A_GAME:
        raise Refusal(400, "game_too_long", f"A game holds at most {MOST_IN_A_GAME:,} actions.")
    play = game.resume()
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
