"""Attempts and their standing."""

from datetime import UTC, date, datetime
from uuid import UUID

from django.db import IntegrityError, transaction

from snowberry.daily.models import Attempt, Day, closing_time
from snowberry.daily.queries import attempts_of
from snowberry.daily.signals import result_changed
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.feeds import MINOR
from snowberry.platform.sockets.hub import push
from snowberry.platform.sql import Update, insert, prepared_update
from snowberry.play import queries as games
from snowberry.play.actions import start_daily
from snowberry.play.models import Game, Standing
from snowberry.play.pushes import push_game
from snowberry.players.models import Player

FASTEST_MS_A_MOVE = 250


def topic_of(day: date) -> str:
    return f"daily.{day}"


def start_attempt(player: Player, day: Day, now: datetime) -> tuple[Game, bool]:
    """The player's game for the day, and whether it began just now."""
    if earlier := attempts_of(player.pk, day.date):
        return games.own_game(player, earlier[0].game_id), False
    if day.date != now.astimezone(UTC).date():
        raise Refusal(409, "day_over", "Only today's deal can be started.")
    try:
        with transaction.atomic():
            game = start_daily(player, day.deal, day.date, now)
            insert(Attempt(day=day, player=player, game=game, listed=_is_listed(player)))
    except IntegrityError:  # Another device was first.
        return games.own_game(player, attempts_of(player.pk, day.date)[0].game_id), False
    push(topic_of(day.date), MINOR)
    return game, True


def record_win(game: Game, now: datetime) -> None:
    attempt = _attempt_in(game)
    attempt.finished_at, attempt.elapsed_ms, attempt.moves = now, game.elapsed_ms, game.moves
    if now >= closing_time(attempt.day_id):
        standing = Standing.LATE
    elif game.assisted:
        standing = Standing.ASSISTED
    elif game.elapsed_ms < FASTEST_MS_A_MOVE * len(game.line.split()):
        standing = Standing.HELD
    else:
        standing = Standing.RANKED
    _set_standing(attempt, game, standing)


def record_assistance(game: Game) -> None:
    _set_standing(_attempt_in(game), game, Standing.ASSISTED)


@transaction.atomic
def judge(attempt: Attempt, standing: Standing) -> bool:
    """An admin's release (`ranked`) or removal of a win. Says whether that applied."""
    game = games.own_game(attempt.player, attempt.game_id, lock=True)
    attempt.refresh_from_db()
    finished_at = attempt.finished_at
    could_rank = finished_at and finished_at < attempt.day.closes_at and not game.assisted
    if not finished_at or standing == attempt.standing:
        return False
    if standing == Standing.RANKED and not could_rank:
        return False
    _set_standing(attempt, game, standing)
    push_game(game)
    return True


def relist(player: Player) -> None:
    """Brings the boards in line with a player's name and visibility."""
    player.attempts.update(listed=_is_listed(player))
    announce_boards_of(player)


def announce_boards_of(player: Player) -> None:
    # Watchers of older days catch up at their feed's next poll.
    for day in player.attempts.order_by("-day").values_list("day", flat=True)[:2]:
        push(topic_of(day), {})


def _is_listed(player: Player) -> bool:
    return player.is_active and not player.hidden


def _attempt_in(game: Game) -> Attempt:
    assert game.daily
    (attempt,) = attempts_of(game.player_id, game.daily)
    return attempt


@prepared_update
def _store_result(
    attempt_id: int, standing: str, finished_at: datetime | None, elapsed_ms: int, moves: int
) -> Update:
    result = {"finished_at": finished_at, "elapsed_ms": elapsed_ms, "moves": moves}
    return Attempt.objects.filter(pk=attempt_id), {"standing": standing, **result}


@prepared_update
def _store_standing(game_id: UUID, standing: str) -> Update:
    return Game.objects.filter(pk=game_id), {"standing": standing}


def _set_standing(attempt: Attempt, game: Game, standing: Standing) -> None:
    attempt.standing = game.standing = word = standing.value
    _store_result(attempt.pk, word, attempt.finished_at, attempt.elapsed_ms, attempt.moves)
    _store_standing(game.pk, word)
    if attempt.finished_at:
        push(topic_of(attempt.day_id), {})
        result_changed.send(Attempt, attempt=attempt)
