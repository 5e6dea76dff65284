"""Making the reads of `tenfold`, and timing them. Run inside a site."""

import time
from datetime import UTC, datetime
from pathlib import Path

import time_machine
from django.core.management import call_command
from django.db import connection
from django.http import HttpResponse
from django.test import Client

from benchmarks.tenfold_routes import LEFT_OUT, READS, Read
from benchmarks.tenfold_seeding import History

NOW = datetime(2027, 3, 24, 12, tzinfo=UTC)
API = "/api/v1/"


class Readers:
    def __init__(self, history: History) -> None:
        self._clients = {"veteran": Client(), "mate": Client()}
        for client, player in zip(self._clients.values(), history.club, strict=False):
            client.force_login(player)
            client.defaults["HTTP_HOST"] = "localhost"
        self._names = dict(history.names)
        tournaments = self.get(Read("leagues/{league_id}/tournaments/")).json()
        self._names["calendar_key"] = tournaments["calendar"].partition("key=")[2]

    def get(self, read: Read) -> HttpResponse:
        path = read.route.replace("{date}", f"{{{read.date}}}") + read.query
        address = (path if path.startswith("/") else API + path).format(**self._names)
        response = self._clients[read.reader].get(address)
        assert response.status_code == 200, f"{read}: {response.status_code} {response.text}"
        return response

    def unread_routes(self) -> set[str]:
        paths = self.get(Read("schema/")).json()["paths"]
        routes = {path.removeprefix(API) for path, methods in paths.items() if "get" in methods}
        return routes - {read.route for read in READS} - LEFT_OUT.keys()


_readers: Readers
_backend: int | None = None


def fill(days: int) -> None:
    """Also makes each read once, so that nothing is first loaded while it is timed."""
    global _readers, _backend
    time_machine.travel(NOW, tick=False).start()
    call_command("migrate", verbosity=0)
    _readers = Readers(History(days))
    if unread := _readers.unread_routes():
        raise LookupError(f"Add to READS, or to LEFT_OUT with a reason: {sorted(unread)}")
    if connection.vendor == "postgresql":
        _backend = connection.connection.info.backend_pid
        with connection.cursor() as cursor:  # Nothing does this for SQLite, so it goes without.
            cursor.execute("VACUUM ANALYZE")
    for read in READS:
        _readers.get(read)


def cost_ms(read: Read) -> float:
    database, own = _backend_ns(), time.process_time_ns()
    _readers.get(read)
    return (time.process_time_ns() - own + _backend_ns() - database) / 1e6


def _backend_ns() -> int:
    """PostgreSQL's CPU time for this connection. psutil's is in steps of 10 ms."""
    return int(Path(f"/proc/{_backend}/schedstat").read_text().split()[0]) if _backend else 0
