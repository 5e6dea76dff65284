"""A player's games of some days' deals, in the one query that an arrival can afford."""

from collections.abc import Collection
from datetime import date

from snowberry.platform.sql import select
from snowberry.play.models import Game
from snowberry.play.terms import Clock


def games_on(player_id: int, dates: Collection[date]) -> dict[date, Game]:
    """Returns the game of each of those dates that the player has started."""
    clauses = f"""
        JOIN daily_attempt AS attempt ON attempt.game_id = play_game.id
        WHERE attempt.player_id = %s AND day_id IN ({", ".join(["%s"] * len(dates))})
    """
    return {game.daily: game for game in select(Game, clauses, [player_id, *dates]) if game.daily}


def is_relaxed(game: Game) -> bool:
    """Says whether a day's game is played without the clock."""
    return game.clock == Clock.PLAYER
