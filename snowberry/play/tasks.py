from uuid import UUID

from celery import shared_task

from snowberry.play import ending


@shared_task
def time_out(game_id: str) -> None:
    ending.TIME_OUT.run(game_id, lambda: ending.time_out(UUID(game_id)))
