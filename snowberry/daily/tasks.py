from datetime import date

from celery import shared_task

from snowberry.daily import closing, rating, schedule


@shared_task
def keep_schedule() -> None:
    schedule.keep_schedule()


# A task keeps the name that it was released with, since a queue may still hold its messages.
@shared_task(name="snowberry.daily.tasks.wind_up_days")
def close_days() -> None:
    rating.ask_to_rate_days()  # First, since a post-mortem can keep the worker for a minute.
    closing.ask_to_close_days()


@shared_task(name=closing.CLOSE.task)
def close_day(day: str) -> None:
    closing.CLOSE.run(day, lambda: closing.close_piece(date.fromisoformat(day)))


@shared_task
def rate_days(subject: str) -> None:
    rating.RATE_DAYS.run(subject, rating.rate_next)
