from celery import shared_task

from snowberry.coach import answering
from snowberry.coach.questions import ANSWER
from snowberry.platform import jobs


@shared_task
def answer(question_id: int | str) -> None:
    key = int(question_id)
    ANSWER.run(key, lambda: answering.answer(key), give_up=lambda: answering.give_up(key))


@shared_task
def requeue() -> None:
    """The name under which release 1.0 queued this."""
    jobs.resend_overdue()
