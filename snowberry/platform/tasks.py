from celery import shared_task

from snowberry.platform import jobs


@shared_task
def resend_overdue() -> None:
    jobs.resend_overdue()
