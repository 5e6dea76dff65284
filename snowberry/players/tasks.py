from celery import shared_task

from snowberry.players import actions


@shared_task
def clean_up() -> None:
    actions.clean_up()


@shared_task
def erase(player_id: str) -> None:
    actions.ERASE.run(player_id, lambda: actions.erase_some(int(player_id)))
