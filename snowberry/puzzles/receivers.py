from datetime import datetime
from typing import Any

from django.dispatch import receiver

from snowberry.play.models import Game
from snowberry.play.signals import game_at_dead_end, game_stopped
from snowberry.puzzles import drills


@receiver([game_stopped, game_at_dead_end])
def look_for_mistakes(game: Game, now: datetime, **_: Any) -> None:
    drills.ask_about(game, now)
