from celery import shared_task

from snowberry.coach import actions


@shared_task
def answer(question_id: int) -> None:
    actions.answer(question_id)


@shared_task
def requeue() -> None:
    actions.requeue()
