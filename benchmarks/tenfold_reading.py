"""Making the reads of `tenfold`, and timing them. Run inside a site."""

import time
from datetime import UTC, datetime
from pathlib import Path

import time_machine
from django.core.management import call_command
from django.db import connection

from tests.support.long_past import History
from tests.support.reads import READS, Read, Readers

NOW = datetime(2027, 3, 24, 12, tzinfo=UTC)


_readers: Readers


def fill(days: int) -> None:
    """Also makes each read once, so that nothing is first loaded while it is timed."""
    global _readers
    time_machine.travel(NOW, tick=False).start()
    call_command("migrate", verbosity=0)
    _readers = Readers(History(days))
    if unread := _readers.unread_routes():
        raise LookupError(f"Add to READS, or to LEFT_OUT with a reason: {sorted(unread)}")
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:  # Nothing does this for SQLite, so it goes without.
            cursor.execute("VACUUM ANALYZE")
    for read in READS:
        _readers.get(read)


def cost_ms(read: Read) -> float:
    database, own = backend_ns(), time.process_time_ns()
    _readers.get(read)
    return (time.process_time_ns() - own + backend_ns() - database) / 1e6


def backend_ns() -> int:
    """PostgreSQL's CPU time for this connection. psutil's is in steps of 10 ms."""
    if connection.vendor != "postgresql":
        return 0
    backend = connection.connection.info.backend_pid
    return int(Path(f"/proc/{backend}/schedstat").read_text().split()[0])
