from celery import shared_task

from snowberry.deals import actions


@shared_task
def study(deal_id: str) -> None:
    actions.STUDY.run(deal_id, lambda: actions.study(deal_id))


@shared_task
def requeue_studies() -> None:
    actions.ask_for_studies()


@shared_task
def keep_pool() -> None:
    actions.keep_pool()
