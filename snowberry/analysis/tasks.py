from celery import shared_task

from snowberry.analysis import waiting


@shared_task
def judge(subject: str) -> None:
    waiting.JUDGE.run(subject, waiting.judge_next, give_up=waiting.give_up_on_next)


@shared_task
def clean_up() -> None:
    waiting.clean_up()
