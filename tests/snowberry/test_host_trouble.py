"""A full disk, an old SQLite and stores that stop answering are each called what they are."""

import contextlib
import logging
import resource
import socket
import sqlite3
import ssl
from dataclasses import replace

import pytest
import redis
from django.conf import settings
from django.db import DatabaseError, OperationalError, connection

from snowberry.celery import make_app
from snowberry.config import BadConfig, read_config
from snowberry.connections import limit_statements
from snowberry.hosting.logs import REPEAT_SECONDS, ShortenRedisOutages
from snowberry.platform.api.errors import damage_seen

on_sqlite = pytest.mark.skipif(not settings.SNOWBERRY.embedded, reason="It is about SQLite.")
on_postgresql = pytest.mark.skipif(settings.SNOWBERRY.embedded, reason="It is about PostgreSQL.")


def test_an_old_sqlite_stops_only_the_embedded_mode(monkeypatch, tmp_path):
    folder = {"SNOWBERRY_DATA_DIR": str(tmp_path)}
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(BadConfig, match=r"3\.35 or later is needed"):
        read_config(folder)
    assert read_config(folder | {"DATABASE_URL": "postgres://db/x", "REDIS_URL": "redis://redis"})
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    assert read_config(folder).embedded


def full_disk(execute, sql, params, many, context):
    """Fails each write with the error of a real database that has no room."""
    if not sql.startswith(("INSERT", "UPDATE")):
        return execute(sql, params, many, context)
    with contextlib.closing(sqlite3.connect(":memory:")) as tiny:
        try:
            tiny.executescript("PRAGMA max_page_count = 1; CREATE TABLE more (room)")
        except sqlite3.OperationalError as error:
            raise OperationalError(*error.args) from error


def test_on_a_full_disk_a_route_says_so_and_works_again_with_room(owner):
    with connection.execute_wrapper(full_disk):
        refused = owner.api("POST", "games/", {"deal": "ms-1"})
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert "disk is full" in refused.json()["detail"]
    assert owner.deal()["status"] == "playing"


def test_a_session_that_cannot_be_saved_is_not_blamed_on_the_request(owner, clock):
    def only_for_sessions(execute, sql, *rest):
        return full_disk(execute, sql, *rest) if "django_session" in sql else execute(sql, *rest)

    clock.wait(days=8)  # So that the session is renewed.
    with connection.execute_wrapper(only_for_sessions):
        page = owner.get("/")
    assert (page.status_code, "disk is full" in page.text) == (503, True)


@on_sqlite
def test_a_folder_without_room_is_not_healthy(guest):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    logging.disable()  # The limit also holds for the file that pytest captures the log in.
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        health = guest.get("/healthz")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        logging.disable(logging.NOTSET)
    assert (health.status_code, "cannot be written" in health.text) == (503, True)
    assert guest.get("/healthz").status_code == 200


@on_postgresql
def test_a_read_only_database_is_not_healthy(guest):
    assert guest.get("/healthz").status_code == 200
    connection.cursor().execute("SET TRANSACTION READ ONLY")
    assert guest.get("/healthz").json()["detail"] == "The database is read-only."


@on_postgresql
def test_a_kept_connection_gives_up_on_a_silent_network(db):
    connection.ensure_connection()
    with socket.fromfd(connection.connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as link:
        assert link.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) == 15_000
        assert link.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE) == 5


@on_postgresql
def test_postgresql_gives_up_on_a_silent_process_within_seconds(db):
    names = ("keepalives_idle", "keepalives_interval", "keepalives_count", "user_timeout")
    shown = [connection.cursor().execute(f"SHOW tcp_{name}").fetchone()[0] for name in names]
    assert shown == ["2", "1", "2", "4000"]


@on_postgresql
@pytest.mark.parametrize(("hosts", "kept"), [("DEFAULT", "30s"), ("'5s'", "5s")])
def test_a_web_process_limits_its_statements_unless_the_host_has(db, hosts, kept):
    cursor = connection.cursor()
    cursor.execute(f"SET statement_timeout = {hosts}")
    limit_statements(connection)
    assert cursor.execute("SHOW statement_timeout").fetchone() == (kept,)


@pytest.mark.parametrize(
    ("address", "tls"),
    [
        ("redis://127.0.0.1:1", None),
        ("rediss://127.0.0.1:1", {"ssl_cert_reqs": ssl.CERT_REQUIRED}),
        ("rediss://127.0.0.1:1?ssl_cert_reqs=none", {"ssl_cert_reqs": ssl.CERT_NONE}),
    ],
)
def test_celery_checks_certificates_unless_the_address_says_not_to(settings, address, tls):
    settings.SNOWBERRY = replace(settings.SNOWBERRY, database_url="postgres://", redis_url=address)
    assert (make_app(current=False).connection_for_write().ssl or None) == tls


def test_redis_being_down_is_a_line_a_minute_and_other_errors_keep_their_traceback(clock):
    def record(error):
        clock.wait(seconds=1)
        fields = {"name": "channels_redis.pubsub", "msg": "Unexpected"}
        return logging.makeLogRecord(fields | {"exc_info": (type(error), error, None)})

    errors = [redis.ConnectionError("refused")] * (REPEAT_SECONDS + 1) + [KeyError()]
    logged = filter(ShortenRedisOutages().filter, map(record, errors))
    assert [(each.getMessage(), bool(each.exc_info)) for each in logged] == [
        *[("Redis is not answering: refused", False)] * 2,
        ("Unexpected", True),
    ]


def test_a_damaged_database_is_called_that_and_is_not_healthy(owner, tmp_path, request):
    (tmp_path / "damaged").write_text("Not what SQLite wrote. " * 50)
    request.addfinalizer(damage_seen.clear)

    def read_damaged(*_):
        with contextlib.closing(sqlite3.connect(tmp_path / "damaged")) as damaged:
            try:
                damaged.execute("SELECT * FROM sqlite_master")
            except sqlite3.DatabaseError as error:
                raise DatabaseError from error

    with connection.execute_wrapper(read_damaged):
        answer = owner.get("/api/v1/me/stats/")
    assert (answer.status_code, "damaged" in answer.json()["detail"]) == (503, True)
    assert owner.get("/healthz").status_code == 503
