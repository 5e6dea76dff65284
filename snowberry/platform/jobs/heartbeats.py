"""Which queues have a worker. Beat calls on each every two seconds, and the worker leaves word.

The word is in the cache, so it costs the database nothing. While Redis is down none is found, which
is true enough, since no worker is called then.
"""

from django.core.cache import cache

from snowberry.celery import BACKGROUND, COACH

SILENT_SECONDS = 120
"""A worker that is busy with a long search comes up for other work about once a minute."""


def beat(queue: str) -> None:
    cache.set(f"worker:{queue}", True, SILENT_SECONDS)


def silent_queues() -> list[str]:
    return [queue for queue in (COACH, BACKGROUND) if not cache.get(f"worker:{queue}")]
