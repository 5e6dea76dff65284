from datetime import datetime

from django.db import transaction

from snowberry.daily.attempts import topic_of
from snowberry.daily.crowd import has_crowd
from snowberry.daily.models import Attempt, Day
from snowberry.daily.signals import attempt_changed
from snowberry.daily.way import Daily
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.hub import push
from snowberry.platform.sql import insert, select
from snowberry.platform.wording import t
from snowberry.play import starting
from snowberry.play.models import Game, Standing
from snowberry.play.queries import own_game
from snowberry.play.standings import refuse_if_barred, set_standing
from snowberry.play.terms import Clock, Help
from snowberry.players.locks import lock_player
from snowberry.players.models import Player

_RELAXED = Daily.terms._replace(clock=Clock.PLAYER, help=Help.FREE)


@transaction.atomic
def start_attempt(
    player: Player, day: Day, now: datetime, *, relaxed: bool = False
) -> tuple[Game, bool]:
    """Returns the player's game for the day, and whether it began just now."""
    locked = lock_player(player)
    if earlier := select(Attempt, "WHERE player_id = %s AND day_id = %s", [locked.pk, day.date]):
        return own_game(locked, earlier[0].game_id), False
    if not day.opens_at <= now < day.closes_at:
        raise Refusal(409, "day_over", t("That day has closed."))
    if not relaxed:
        refuse_if_barred(locked)
    terms = (_RELAXED if relaxed else Daily.terms)._replace(secret_until=day.closes_at)
    game = starting.start(Daily, locked, day.deal, now, terms, daily=day.date)
    if relaxed:
        set_standing(game, Standing.UNRANKED)
    insert(Attempt(day=day, player=locked, game=game))
    if not has_crowd(day):  # Its watchers learn of a start at their next poll.
        push(topic_of(day.date), {})
    attempt_changed.send(Daily, player=locked)
    return game, True
