from typing import Any

from django.dispatch import receiver

from snowberry.play.models import Game
from snowberry.play.signals import win_overruled
from snowberry.progress import summaries


@receiver(win_overruled)
def correct_the_weeks_summary(game: Game, **_: Any) -> None:
    summaries.follow_ruling(game)
