from celery import shared_task

from snowberry.puzzles import supply


@shared_task
def keep_supply() -> None:
    supply.keep_for_newcomers()


@shared_task
def mine(player_id: str) -> None:
    supply.take_a_turn(int(player_id))
