"""Attempts and their standing."""

from datetime import UTC, date, datetime

from django.db import transaction

from snowberry.daily import medals, scores, streaks
from snowberry.daily.models import KIND, Attempt, Day, closing_time
from snowberry.daily.queries import attempts_of
from snowberry.daily.signals import attempt_started, result_changed
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.feeds import MINOR
from snowberry.platform.sockets.hub import push
from snowberry.platform.sql import insert
from snowberry.play import queries as games
from snowberry.play import starting
from snowberry.play.actions import overrule_win, set_standing, win_to_overrule
from snowberry.play.models import Game, Standing
from snowberry.play.terms import Clock, Help, Terms
from snowberry.players.locks import lock_player
from snowberry.players.models import Player


def topic_of(day: date) -> str:
    return f"daily.{day}"


@transaction.atomic
def start_attempt(player: Player, day: Day, now: datetime) -> tuple[Game, bool]:
    """The player's game for the day, and whether it began just now."""
    player = lock_player(player)
    if earlier := attempts_of(player.pk, day.date):
        return games.own_game(player, earlier[0].game_id), False
    if day.date != now.astimezone(UTC).date():
        raise Refusal(409, "day_over", "Only today's deal can be started.")
    terms = Terms(Clock.SERVER, Help.UNRANKS, secret_until=day.closes_at)
    game = starting.start(player, day.deal, KIND, terms, now, daily=day.date)
    insert(Attempt(day=day, player=player, game=game))
    push(topic_of(day.date), MINOR)
    attempt_started.send(Attempt, player=player)
    return game, True


def record_win(game: Game, day: date) -> None:
    standing = _earned_by(game, day)
    is_held = standing == Standing.RANKED and game.is_implausibly_quick
    set_standing(game, Standing.HELD if is_held else standing)
    medals.enter(game, day)
    _store_result(game, day)


@transaction.atomic
def overrule(attempt: Attempt, standing: Standing) -> bool:
    """An admin's release (`ranked`) or removal of a win. Says whether that applied."""
    game = win_to_overrule(attempt.game_id, standing)
    if game is None or standing not in (Standing.REMOVED, _earned_by(game, attempt.day_id)):
        return False
    overrule_win(game, standing)
    medals.recount(game.player)
    _store_result(game, attempt.day_id)
    return True


def announce_boards_of(player: Player) -> None:
    # Watchers of older days catch up at their feed's next poll.
    for day in player.attempts.order_by("-day").values_list("day", flat=True)[:2]:
        push(topic_of(day), {})


def _earned_by(win: Game, day: date) -> Standing:
    if win.acted_at >= closing_time(day):
        return Standing.LATE
    return Standing.ASSISTED if win.assisted else Standing.RANKED


def _store_result(game: Game, day: date) -> None:
    push(topic_of(day), {})
    result_changed.send(Attempt, attempt=attempts_of(game.player_id, day)[0], game=game)
    streaks.note_result(game.player_id, day, Standing(game.standing))
    scores.store(game.player, day)  # Last, since other winners may wait for the rows that it locks.
