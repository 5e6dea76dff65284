"""What a win does to its attempt, and to the day's rankings."""

from datetime import date

from snowberry.daily import medals, scores, streaks
from snowberry.daily.models import Attempt, closing_time
from snowberry.daily.own_games import is_relaxed
from snowberry.daily.signals import result_changed
from snowberry.platform.sockets.hub import push
from snowberry.play.models import Game, LockedGame, Standing, player_of_locked
from snowberry.play.standings import rank_or_hold
from snowberry.players.models import Player


def topic_of(day: date) -> str:
    return f"daily.{day}"


def record_win(win: LockedGame) -> None:
    rank_or_hold(win)
    if standing_earned_by(win) == Standing.RANKED:
        medals.enter(win, day_of(win))
    store_result(win)


def standing_earned_by(win: Game) -> Standing:
    if win.acted_at >= closing_time(day_of(win)):
        return Standing.LATE
    if is_relaxed(win):
        return Standing.UNRANKED
    return Standing.ASSISTED if win.assisted else Standing.RANKED


def store_result(win: LockedGame) -> None:
    day = day_of(win)
    push(topic_of(day), {})
    result_changed.send(Attempt, day=day, game=win)
    streaks.note_result(win.player_id, day, Standing(win.standing))
    scores.store(
        player_of_locked(win), day
    )  # Last: other winners may wait for the rows that it locks.


def announce_leaderboards_of(player: Player) -> None:
    # Watchers of older days catch up at their feed's next poll.
    for day in player.attempts.order_by("-day").values_list("day", flat=True)[:3]:
        push(topic_of(day), {})


def day_of(game: Game) -> date:
    assert game.daily
    return game.daily
