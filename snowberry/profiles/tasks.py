from celery import shared_task

from snowberry.profiles import counting


@shared_task
def count_career(player_id: str) -> None:
    counting.COUNT.run(player_id, lambda: counting.count_older_games(int(player_id)))
