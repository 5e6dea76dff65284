from datetime import datetime
from typing import Any

from django.dispatch import receiver

from snowberry.coach import grading, ungraded
from snowberry.deals.models import Deal
from snowberry.deals.signals import deal_studied
from snowberry.play.models import LockedGame
from snowberry.play.signals import game_stopped


@receiver(game_stopped)
def queue_for_grading(game: LockedGame, now: datetime, **_: Any) -> None:
    ungraded.add(game, now)


@receiver(deal_studied)
def grade_by_the_new_par(deal: Deal, **_: Any) -> None:
    grading.follow_par(deal)
