from uuid import UUID

from celery import shared_task

from snowberry.puzzles import drills, supply


@shared_task
def keep_supply() -> None:
    supply.keep_for_newcomers()


@shared_task
def mine(player_id: str) -> None:
    supply.take_a_turn(int(player_id))


@shared_task
def find_drills(game_id: str) -> None:
    drills.FIND.run(game_id, lambda: drills.find(UUID(game_id)))
