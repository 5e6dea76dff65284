from datetime import date

from celery import shared_task

from snowberry.daily import closing, schedule


@shared_task
def keep_schedule() -> None:
    schedule.keep_schedule()


@shared_task
def wind_up_days() -> None:
    closing.queue_closed_days()


@shared_task
def wind_up(day: str) -> None:
    closing.wind_up(date.fromisoformat(day))
