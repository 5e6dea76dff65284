"""Backups that either database can restore, in this release or any later one.

A backup is gzipped JSON lines: a header with the migrations that it was made at and the secret key,
then each table's name and columns followed by its rows, then an end mark. Restoring builds that
same schema, loads the rows, and migrates forward. Releases 1.0 and 2.0 wrote no key.
"""

import base64
import contextlib
import gzip
import itertools
import json
import logging
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import BinaryField, Model

from snowberry.hosting import secret_key
from snowberry.hosting.private_files import replacing
from snowberry.hosting.storage import database_name, database_setting
from snowberry.players.models import LONGEST_ADDRESS, Player

log = logging.getLogger(__name__)

FORMAT = 1
BATCH = 2000
STREAM = Path("-")
_END = {"end": True}
_UNREADABLE = (OSError, EOFError, ValueError, zlib.error)

Row = dict[str, Any]


class BadBackup(Exception):
    """The message says what is wrong."""


class Written(NamedTuple):
    rows: int
    has_key: bool


def require_site() -> None:
    # Connecting to SQLite would make its file.
    config = settings.SNOWBERRY
    if (config.embedded and not config.sqlite_file.exists()) or not _has_tables():
        raise BadBackup(f"There is no site in {database_name()}. Check {database_setting()}.")


def site_has_players() -> bool:
    return _has_tables() and Player.objects.exists()


def write_file(path: Path, between_batches: Callable[[], None] = lambda: None) -> Written:
    """Replaces the file only once the new backup has been read back whole."""
    with replacing(path) as draft:
        written = write_backup(draft, between_batches)
        draft.seek(0)
        if _count_rows(draft) != written.rows:
            raise BadBackup(f"The backup could not be read back. Check the disk of {path.parent}.")
    return written


def _count_rows(stream: IO[bytes]) -> int | None:
    """Returns None for a backup that is damaged or cut short."""
    rows, entry = 0, None
    with contextlib.suppress(*_UNREADABLE), gzip.open(stream, "rt", encoding="utf-8") as file:
        for entry in map(json.loads, file):
            rows += isinstance(entry, list)
        return rows if entry == _END else None
    return None


def write_backup(stream: IO[bytes], between_batches: Callable[[], None] = lambda: None) -> Written:
    """Writes one moment of the database while play goes on, even if it is behind the code."""
    rows = 0
    with _snapshot(), gzip.open(stream, "wt", encoding="utf-8") as file:
        executor = MigrationExecutor(connection)
        migrations, key = _latest_applied(executor), secret_key.to_back_up()
        header = {"snowberry_backup": FORMAT, "migrations": migrations, "secret_key": key}
        print(json.dumps(header), file=file)
        for label, model in _tables(executor, migrations).items():
            columns = [field.attname for field in model._meta.concrete_fields]
            print(json.dumps({"table": label, "columns": columns}), file=file)
            for row in model._base_manager.values_list(*columns).iterator(BATCH):
                if rows % BATCH == 0:
                    between_batches()
                print(json.dumps(row, default=_as_text, sort_keys=True), file=file)
                rows += 1
        print(json.dumps(_END), file=file)
    return Written(rows, has_key=bool(key))


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _latest_applied(executor: MigrationExecutor) -> list[tuple[str, str]]:
    """Returns the last migration that the database has had of each app."""
    applied, graph = set(executor.loader.applied_migrations), executor.loader.graph
    if not applied <= graph.nodes.keys():
        raise BadBackup(f"A newer release has migrated {database_name()}. Back up with that one.")
    followed = {
        parent.key
        for app, name in applied
        for parent in graph.node_map[app, name].parents
        if parent.key[0] == app
    }
    return sorted(applied - followed)


def restore(path: Path) -> int:
    """Fills a database that has no players yet. Returns the number of rows."""
    entries = _entries(path)
    header = next(entries, None)
    if not isinstance(header, dict) or header.get("snowberry_backup") != FORMAT:
        raise BadBackup(f"{path} is not a backup that this release can read.")
    migrations = [(app, name) for app, name in header["migrations"]]
    executor = MigrationExecutor(connection)
    if not all(migration in executor.loader.graph.nodes for migration in migrations):
        raise BadBackup(f"{path} was made by a newer release. Upgrade first.")
    if site_has_players():
        raise BadBackup(f"Restore into an empty database: {database_name()} already has players.")
    key = header.get("secret_key")
    if key and (obstacle := secret_key.why_not_adopt(key)):
        raise BadBackup(obstacle)

    # An app that is newer than the backup starts again too, so that it fills its tables from it.
    newer_apps = executor.loader.migrated_apps - {app for app, _ in migrations}
    executor.migrate([*migrations, *((app, None) for app in sorted(newer_apps))])
    try:
        with transaction.atomic():
            rows = _replace_rows(_tables(executor, migrations), entries)
            if key:  # The rows must never be committed without their key.
                secret_key.adopt(key)
        return rows
    finally:  # Even a failure leaves the database fit to serve.
        call_command("migrate", verbosity=0, no_backup=True)


def _replace_rows(tables: dict[str, type[Model]], entries: Iterator[Any]) -> int:
    names = [model._meta.db_table for model in tables.values()]
    connection.ops.execute_sql_flush(
        connection.ops.sql_flush(no_style(), names, allow_cascade=True)
    )
    rows = _load(entries, tables)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)
    return rows


def _load(entries: Iterator[Any], tables: dict[str, type[Model]]) -> int:
    rows = 0
    heading: dict[str, Any] = {}
    for is_heading, group in itertools.groupby(entries, lambda entry: isinstance(entry, dict)):
        if is_heading:
            *_, heading = group
            continue
        model = tables[heading["table"]]
        while batch := list(itertools.islice(group, BATCH)):
            fields = (dict(zip(heading["columns"], row, strict=True)) for row in batch)
            fitting = _without_long_addresses(heading["table"], fields)
            rows += len(model._base_manager.bulk_create(_row(model, each) for each in fitting))
    if heading != _END:
        raise BadBackup("The backup is cut short. Nothing was restored.")
    return rows


def _row(model: type[Model], values: Row) -> Model:
    binary = (each.attname for each in model._meta.concrete_fields if isinstance(each, BinaryField))
    return model(**values | {name: base64.b64decode(values[name]) for name in binary})


def _without_long_addresses(table: str, rows: Iterable[Row]) -> Iterator[Row]:
    """Drops overlong addresses, which 1.0 stored in SQLite and PostgreSQL has no room for."""
    for row in rows:
        if len(row.get("email", "")) <= LONGEST_ADDRESS:
            yield row
        elif table == "players.player":
            log.warning("Left out the address of %s: it is too long for mail.", row["username"])
            yield row | {"email": ""}


def has_key(path: Path) -> bool:
    """Says whether the file is a backup with a secret key in it."""
    with contextlib.suppress(BadBackup):
        header = next(_entries(path), None)
        return isinstance(header, dict) and bool(header.get("secret_key"))
    return False


def has_players(path: Path) -> bool:
    """Says whether the file is a backup with a player in it."""
    with contextlib.suppress(BadBackup):
        for entry, following in itertools.pairwise(_entries(path)):
            if isinstance(entry, dict) and entry.get("table") == Player._meta.label_lower:
                return isinstance(following, list)
    return False


def _entries(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(
            sys.stdin.buffer if path == STREAM else path, "rt", encoding="utf-8"
        ) as file:
            yield from map(json.loads, file)
    except _UNREADABLE as error:
        raise BadBackup(f"Cannot read {path}: {error}. Nothing was restored.") from None


def _has_tables() -> bool:
    return Player._meta.db_table in connection.introspection.table_names()


def _tables(executor: MigrationExecutor, at: list[tuple[str, str]]) -> dict[str, type[Model]]:
    models = executor.loader.project_state(at).apps.get_models(include_auto_created=True)
    # A proxy has another model's table, whose rows would then be there twice.
    return {model._meta.label_lower: model for model in models if not model._meta.proxy}


@contextlib.contextmanager
def _snapshot() -> Iterator[None]:
    # On SQLite, `atomic` would take the write lock.
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
