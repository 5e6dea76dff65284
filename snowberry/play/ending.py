"""How a game stops: won, left for now, or lost for good."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from snowberry.platform.api.errors import Refusal
from snowberry.platform.jobs import Lane, job
from snowberry.platform.wording import t
from snowberry.play import counting, queries, signals
from snowberry.play.models import Game, LockedGame, Result, Status
from snowberry.play.ways import way_of
from snowberry.players.models import Player

LAST_MOVES = timedelta(seconds=5)
"""For moves that arrived in time, and are still waiting for their turn."""


def record_win(game: LockedGame, now: datetime) -> None:
    counting.count_result(game, now)
    way_of(game).on_end(game, now)
    signals.game_stopped.send(Game, game=game, now=now)


def postpone_win(win: LockedGame, moment: datetime) -> None:
    """Mends a win's time, for a way to play that knows the server's clock to have been set back.

    Call with the player and the game locked.
    """
    win.acted_at = moment
    win.elapsed_ms = win.server_ms
    win.save(update_fields=["acted_at", "elapsed_ms"])
    Result.objects.filter(game=win, won=True).update(elapsed_ms=win.elapsed_ms)
    counting.recount(win.player_id)


def abandon(game: LockedGame, now: datetime, *, final: bool = False) -> None:
    """Unless the game is made final, an action resumes it."""
    now = max(now, game.acted_at)
    if game.status == Status.PLAYING:
        counting.count_result(game, now)
    game.status, game.final = Status.ABANDONED, final
    game.timed_out = final and game.ends_at is not None and now >= game.ends_at
    game.save(update_fields=["status", "final", "timed_out"])
    if final:
        way_of(game).on_end(game, now)
    signals.game_stopped.send(Game, game=game, now=now)
    signals.game_changed.send(Game, game=game)


@transaction.atomic
def resign(player: Player | None, game_id: UUID, now: datetime) -> Game:
    game = queries.locked_own_game(player, game_id)
    refuse_if_won(game)
    if not game.final:
        abandon(game, min(now, game.ends_at or now), final=True)
    return game


def end_in_time(game_ids: Iterable[UUID], ends_at: datetime) -> None:
    time_out.schedule(game_ids, ends_at + LAST_MOVES)


@job(Lane.RESULTS)
@transaction.atomic
def time_out(game_id: UUID) -> None:
    game = queries.locked_game(game_id)
    if game and game.ends_at and game.is_final_at(timezone.now()) and not game.final:
        abandon(game, game.ends_at, final=True)


def refuse_if_won(game: Game) -> None:
    if game.is_won:
        raise Refusal(409, "game_won", t("This game is already won."))


def refuse_if_final(game: Game, now: datetime) -> None:
    if game.is_final_at(now):
        raise Refusal(409, "game_over", t("This game is over, and takes no more actions."))
