"""Plain SQL, for the two statements that every move runs."""

from collections.abc import Sequence
from typing import Any

import psycopg
from django.db import connection


def fetch_one(statement: str, values: Sequence[Any]) -> tuple[Any, ...] | None:
    row: tuple[Any, ...] | None
    if connection.vendor == "postgresql":
        # Django's cursors cannot prepare, and planning these costs more than running them.
        connection.ensure_connection()
        with connection.wrap_database_errors, psycopg.Cursor(connection.connection) as prepared:
            row = prepared.execute(statement.encode(), values, prepare=True).fetchone()
    else:
        with connection.cursor() as cursor:
            cursor.execute(statement, values)
            row = cursor.fetchone()
    return row
