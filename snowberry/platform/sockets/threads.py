"""Database work for sockets, on a few threads of their own.

Channels' `database_sync_to_async` puts every socket on one thread, where a slow query delays all.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, TypeVar

from django.conf import settings
from django.db import connection
from django.utils import translation

from snowberry.platform.api.errors import DATABASE_TROUBLE
from snowberry.platform.distance import Threads

T = TypeVar("T")

# SQLite has one writer at a time, and its waiters poll, so a queue serves them sooner.
WRITING = Threads(1 if settings.SNOWBERRY.embedded else 2, "socket-writes")
APPENDING = WRITING if settings.SNOWBERRY.embedded else ThreadPoolExecutor(1, "socket-moves")
"""These run the writes that never wait for a lock, and so must not queue behind one that does."""
READING = Threads(2, "socket-reads")


async def on(threads: Executor, work: Callable[..., T], *args: Any) -> T:
    """Runs `work`, which must be safe to run twice: a connection gone stale gets a second try."""
    worded = translation.override(translation.get_language())(work)
    return await asyncio.get_running_loop().run_in_executor(threads, _run, worded, args)


def _run(work: Callable[..., T], args: tuple[Any, ...]) -> T:
    try:
        return work(*args)
    except DATABASE_TROUBLE:
        connection.close()
        return work(*args)
