"""Plain SQL, for what every player runs on arriving, moving and winning.

The ORM takes several times as long to write a small query as the database takes to answer it.
docs/benchmarks.md has the measurements. Everything else uses the ORM.
"""

import functools
import json
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Any, TypeVar
from uuid import UUID

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import JSONField, Model

Row = TypeVar("Row", bound=Model)


def fetch(statement: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    return list(_executed(statement, values).fetchall())


def execute(statement: str, values: Sequence[Any]) -> int:
    """Runs a statement, and returns how many rows it changed."""
    return int(_executed(statement, values).rowcount)


def select(
    model: type[Row], clauses: str, values: Sequence[Any], *, lock: bool = False
) -> list[Row]:
    """Returns the model's rows that `clauses` pick. They are the SQL that follows `FROM table`.

    `lock` holds the rows until the transaction ends. SQLite's one lock does that already.
    """
    fields, names, start = _selection(model)
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        rows = fetch(f"{start} {clauses}{' FOR NO KEY UPDATE' if lock else ''}", values)
    else:
        rows = [
            tuple(map(_from_sqlite, fields, row)) for row in fetch(f"{start} {clauses}", values)
        ]
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows]


def insert(row: Model) -> None:
    """Stores a new row as it is: `save` is not called, and an automatic key is not read back."""
    fields, statement = _insertion(type(row))
    connection = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    _executed(statement, values)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def insert_copies(row: Model, *, unless_there: bool = False, **differing: Sequence[Any]) -> None:
    """Stores rows that are all like `row`, but for columns of numbers, text or UUIDs.

    `bulk_create` prepares and sends every value of every row, which takes ten times as long.
    """
    rows = list(zip(*differing.values(), strict=True))
    if not rows:
        return
    connection = connections[DEFAULT_DB_ALIAS]
    alike = [field for field in _insertion(type(row))[0] if field.column not in differing]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in alike]
    columns = ", ".join(f'"{name}"' for name in [*(each.column for each in alike), *differing])
    listed = ", ".join([f"({', '.join(['%s'] * len(differing))})"] * len(rows))
    source = f"SELECT {'%s, ' * len(alike)}listed.* FROM (VALUES {listed}) AS listed"
    if unless_there:  # Without the WHERE, SQLite would take ON for a part of a join.
        source += " WHERE true ON CONFLICT DO NOTHING"
    with connection.cursor() as cursor:
        own = (value for each in rows for value in each)
        values += map(_for_sqlite, own) if connection.vendor == "sqlite" else own
        cursor.execute(f"INSERT INTO {row._meta.db_table} ({columns}) {source}", values)


@functools.cache
def _insertion(model: Any) -> tuple[list[Any], str]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns, blanks = ", ".join(f'"{each.column}"' for each in fields), ["%s"] * len(fields)
    return fields, f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({', '.join(blanks)})"


@functools.cache
def _selection(model: Any) -> tuple[Sequence[Any], list[str], str]:
    fields, table = model._meta.concrete_fields, model._meta.db_table
    columns = ", ".join(f'{table}."{field.column}"' for field in fields)
    return fields, [field.attname for field in fields], f"SELECT {columns} FROM {table}"


def _from_sqlite(field: Any, value: Any) -> Any:
    """Turns a stored value into the one that the ORM would give."""
    if isinstance(field, JSONField):
        return json.loads(value) if isinstance(value, str) else value
    if isinstance(value, datetime) and value.tzinfo is None:
        return value.replace(tzinfo=UTC)
    return field.to_python(value)


def _executed(statement: str, values: Sequence[Any]) -> Any:
    connection: Any = connections[DEFAULT_DB_ALIAS]
    if connection.vendor == "postgresql":
        connection.close_if_health_check_failed()
        connection.ensure_connection()
        cursor = connection._prepare_cursor(_cursor_for(connection.connection, statement))
    else:
        cursor, values = connection.cursor(), [_for_sqlite(value) for value in values]
    cursor.execute(statement, values)
    return cursor


@functools.lru_cache(maxsize=512)
def _cursor_for(connection: psycopg.Connection, statement: str) -> psycopg.Cursor:
    """Django's cursor pastes values into the text. This one binds them, and keeps its adapters.

    Its rows come in binary, from which psycopg itself makes the values that the ORM would give.
    """
    cursor = psycopg.Cursor(connection)
    cursor.format = psycopg.pq.Format.BINARY
    return cursor


def _for_sqlite(value: Any) -> Any:
    match value:
        case UUID():
            return value.hex
        case datetime():
            return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)
        case date():
            return str(value)
    return value
