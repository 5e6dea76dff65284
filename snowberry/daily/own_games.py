"""A player's games of some days' deals, in the one query that an arrival can afford."""

from collections.abc import Collection
from datetime import date

from snowberry.platform.sql import select
from snowberry.play.models import Game
from snowberry.play.terms import Clock

_GAME_OF_A_DAY = "(SELECT game_id FROM daily_attempt WHERE player_id = %s AND day_id = %s)"
"""Given a join, PostgreSQL expects a veteran to have many games of a busy day, and scans."""


def games_on(player_id: int, dates: Collection[date]) -> dict[date, Game]:
    """Returns the game of each of those dates that the player has started."""
    clauses = f"WHERE id IN ({', '.join([_GAME_OF_A_DAY] * len(dates))})"
    values = [value for day in dates for value in (player_id, day)]
    return {game.daily: game for game in select(Game, clauses, values) if game.daily}


def is_relaxed(game: Game) -> bool:
    """Says whether a day's game is played without the clock."""
    return game.clock == Clock.PLAYER
