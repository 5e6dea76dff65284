from uuid import UUID

from celery import shared_task

from snowberry.climbs import dealing


@shared_task
def draw_ahead(climb_id: str) -> None:
    dealing.DRAW.run(climb_id, lambda: dealing.draw_ahead(UUID(climb_id)))
