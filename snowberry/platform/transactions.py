"""Transactions that would rather be tried again than hold a thread while a row is locked."""

import contextlib
from collections.abc import Iterator

from django.db import OperationalError, connection, transaction
from psycopg.errors import LockNotAvailable

from snowberry.platform.api.errors import Refusal
from snowberry.platform.sql import fetch


class Locked(Refusal):
    def __init__(self) -> None:
        super().__init__(503, "unavailable", "This game is busy. Try again shortly.")


@contextlib.contextmanager
def waiting_at_most(ms: int) -> Iterator[None]:
    """For each lock. SQLite has just one for all writers, so there nobody could go ahead."""
    try:
        with transaction.atomic():
            if connection.vendor == "postgresql":
                fetch("SELECT set_config('lock_timeout', %s, true)", [str(ms)])
            yield
    except OperationalError as error:
        if isinstance(error.__cause__, LockNotAvailable):
            raise Locked from None
        raise
