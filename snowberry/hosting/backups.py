"""Backups that either database can restore, in this release or any later one.

A backup is gzipped JSON lines: a header that names the migrations it was made at, then each
table's name and columns followed by its rows, then an end mark. Restoring builds that same schema,
loads the rows, and migrates forward.
"""

import contextlib
import gzip
import itertools
import json
import logging
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from snowberry.players.models import LONGEST_ADDRESS, Player

log = logging.getLogger(__name__)

FORMAT = 1
BATCH = 2000
STREAM = Path("-")
_END = {"end": True}

Row = dict[str, Any]


class BadBackup(Exception):
    """The message says what is wrong."""


def back_up(path: Path) -> int:
    """The file appears only once it is whole. Returns the number of rows."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)  # It holds password hashes and sessions.
        with draft.open("wb") as stream:
            rows = write_backup(stream)
        draft.replace(path)
    return rows


def write_backup(stream: BinaryIO) -> int:
    """Writes one moment of the database while play goes on."""
    executor = MigrationExecutor(connection)
    migrations = executor.loader.graph.leaf_nodes()
    if executor.migration_plan(migrations):
        raise BadBackup("The database is not migrated to this release. Run migrate first.")
    rows = 0
    with _snapshot(), gzip.open(stream, "wt", encoding="utf-8") as file:
        print(json.dumps({"snowberry_backup": FORMAT, "migrations": migrations}), file=file)
        for label, model in _tables(executor, migrations).items():
            columns = [field.attname for field in model._meta.concrete_fields]
            print(json.dumps({"table": label, "columns": columns}), file=file)
            for row in model._base_manager.values_list(*columns).iterator(BATCH):
                print(json.dumps(row, default=str, sort_keys=True), file=file)
                rows += 1
        print(json.dumps(_END), file=file)
    return rows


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
    has_tables = Player._meta.db_table in connection.introspection.table_names()
    if has_tables and Player.objects.exists():
        raise BadBackup("This database already has players. Restore into an empty one.")

    # An app that is newer than the backup starts again too, so that it fills its tables from it.
    newer_apps = executor.loader.migrated_apps - {app for app, _ in migrations}
    executor.migrate([*migrations, *((app, None) for app in sorted(newer_apps))])
    try:
        return _replace_rows(_tables(executor, migrations), entries)
    finally:  # After a failure too, so that the database is left fit to serve.
        call_command("migrate", verbosity=0)


@transaction.atomic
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
            rows += len(model._base_manager.bulk_create(model(**values) for values in fitting))
    if heading != _END:
        raise BadBackup("The backup is cut short. Nothing was restored.")
    return rows


def _without_long_addresses(table: str, rows: Iterable[Row]) -> Iterator[Row]:
    """Release 1.0 stored them in SQLite. No mail reaches one, and PostgreSQL has no room for it."""
    for row in rows:
        if len(row.get("email", "")) <= LONGEST_ADDRESS:
            yield row
        elif table == "players.player":
            log.warning("Left out the address of %s: it is too long for mail.", row["username"])
            yield row | {"email": ""}


def _entries(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(
            sys.stdin.buffer if path == STREAM else path, "rt", encoding="utf-8"
        ) as file:
            yield from map(json.loads, file)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise BadBackup(f"Cannot read {path}: {error}. Nothing was restored.") from None


def _tables(executor: MigrationExecutor, at: list[tuple[str, str]]) -> dict[str, type[Model]]:
    models = executor.loader.project_state(at).apps.get_models(include_auto_created=True)
    # A proxy has another model's table, whose rows would then be there twice.
    return {model._meta.label_lower: model for model in models if not model._meta.proxy}


@contextlib.contextmanager
def _snapshot() -> Iterator[None]:
    # Not `atomic` on SQLite, where ours take the write lock.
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
