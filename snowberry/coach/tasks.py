from celery import shared_task

from snowberry.coach import answering, waiting


@shared_task
def answer(question_id: int) -> None:
    answering.answer(question_id)


@shared_task
def requeue() -> None:
    waiting.requeue()
