from celery import shared_task

from snowberry.deals import actions, proving


@shared_task
def study(deal_id: str) -> None:
    actions.STUDY.run(deal_id, lambda: actions.study(deal_id))


@shared_task
def requeue_studies() -> None:
    actions.ask_for_studies()


@shared_task
def keep_pool() -> None:
    actions.keep_pool()


@shared_task
def start_proving() -> None:
    proving.start_if_asked()


@shared_task
def prove(subject: str) -> None:
    proving.PROVE.run(subject, proving.prove_next)
