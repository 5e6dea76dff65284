from datetime import date
from uuid import UUID

from celery import shared_task
from django.utils import timezone

from snowberry.leagues import champions, tournaments, weighing


@shared_task
def close_weeks() -> None:
    champions.ask_to_decide_weeks()


@shared_task
def decide_weeks(subject: str) -> None:
    champions.DECIDE.run(subject, champions.decide_piece)


@shared_task
def redecide_week(subject: str) -> None:
    player_id, monday = subject.split()
    champions.REDECIDE.run(
        subject, lambda: champions.redecide(int(player_id), date.fromisoformat(monday))
    )


@shared_task
def weigh(game_id: str) -> None:
    weighing.WEIGH.run(game_id, lambda: weighing.weigh(UUID(game_id)))


@shared_task
def keep_tournaments() -> None:
    tournaments.keep_weeklies(timezone.now())
    tournaments.call_off_orphans(timezone.now())
