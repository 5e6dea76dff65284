from celery import shared_task

from snowberry.profiles import careers


@shared_task
def count_career(player_id: str) -> None:
    careers.COUNT.run(player_id, lambda: careers.count_older_games(int(player_id)))
