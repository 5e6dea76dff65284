"""Transactions that keep nobody waiting, whichever database they run on."""

import contextlib
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.db import OperationalError, connection, transaction
from psycopg.errors import LockNotAvailable

from snowberry.platform.api.errors import Refusal
from snowberry.platform.sql import fetch
from snowberry.platform.wording import t

T = TypeVar("T")


class GameBusy(Refusal):
    def __init__(self) -> None:
        super().__init__(503, "unavailable", t("This game is busy. Try again shortly."))


@contextlib.contextmanager
def waiting_at_most(ms: int) -> Iterator[None]:
    """Limits the wait for each lock, so that a locked row holds no thread for long.

    SQLite has one lock for all writers, so there nobody else could go ahead anyway.
    """
    try:
        with transaction.atomic():
            if connection.vendor == "postgresql":
                fetch("SELECT set_config('lock_timeout', %s, true)", [str(ms)])
            yield
    except OperationalError as error:
        if isinstance(error.__cause__, LockNotAvailable):
            raise GameBusy from None
        raise


@contextlib.contextmanager
def in_index_order() -> Iterator[None]:
    """Makes PostgreSQL read the first few rows of an index, rather than sort.

    Until it has statistics on a new ranking or a long history, it takes that for a handful of
    rows, and would fetch and sort them all.
    """
    if connection.vendor != "postgresql":
        yield
        return
    with transaction.atomic(savepoint=False):
        # A sort that cannot be avoided then looks so costly that a second goes on compiling it.
        fetch("SELECT set_config('enable_sort', 'off', true), set_config('jit', 'off', true)", [])
        yield


def spaced(items: Iterable[T]) -> Iterator[T]:
    """Yields the items with gaps between, for a loop with a transaction for each.

    SQLite's writers poll for its lock, and would never find it free without a gap as long.
    """
    for item in items:
        began = time.perf_counter()
        yield item
        if connection.vendor == "sqlite":
            time.sleep(time.perf_counter() - began)
