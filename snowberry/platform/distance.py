"""How far this process is from PostgreSQL, and the threads that make up for it.

Near the database, work is bound by the processor, and a few threads do it soonest. Far from it, a
thread spends nearly all its time waiting for answers, so it takes more to do as much.
"""

import math
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar

from django.db.backends.base.base import BaseDatabaseWrapper

T = TypeVar("T")

FAR_SECONDS = 0.004
"""A round trip within a data centre takes well under this."""
FAR_THREADS = 4
"""A far process has this many threads for each that a near one has."""
_TRIPS_TIMED = 5

_quickest_trip = math.inf


def measure(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """Times a new connection. Only the quickest trip counts, since load can slow any other."""
    global _quickest_trip
    if connection.vendor != "postgresql":
        return
    for _trip in range(_TRIPS_TIMED):
        if _quickest_trip >= FAR_SECONDS:
            began = time.perf_counter()
            connection.connection.execute("")
            _quickest_trip = min(_quickest_trip, time.perf_counter() - began)


def is_far() -> bool:
    return FAR_SECONDS <= _quickest_trip < math.inf


class Threads(Executor):
    """A fixed number of threads for database work. Each starts when it is first needed."""

    def __init__(self, near: int, name: str) -> None:
        self._near = near
        self._pools = {
            False: ThreadPoolExecutor(near, name),
            True: ThreadPoolExecutor(near * FAR_THREADS, name),
        }

    @property
    def count(self) -> int:
        return self._near * FAR_THREADS if is_far() else self._near

    def submit(self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return self._pools[is_far()].submit(work, *args, **kwargs)
