from celery import shared_task

from snowberry.rankings import fields


@shared_task
def rate(event: str) -> None:
    fields.RATE.run(event, lambda: fields.rate_some(event))
