"""Why the database cannot be used, in words that tell a host what to do."""

import sqlite3
import tempfile

import psycopg
from django.conf import settings
from django.db import DatabaseError, connection

from snowberry.config import cannot_write
from snowberry.platform.api.errors import is_damage, is_disk_full

SPARE_BYTES = 64 * 1024


def database_name() -> str:
    """Returns words that tell the host which database this is. They hold no password."""
    if settings.SNOWBERRY.embedded:
        return f"the database {settings.SNOWBERRY.sqlite_file}"
    given = connection.settings_dict
    host = given["OPTIONS"].get("host") or given["HOST"] or "the local socket"
    place = f"{host}:{given['PORT']}" if given["PORT"] else host
    return f"the PostgreSQL database {given['NAME']} at {place}"


def database_setting() -> str:
    return "SNOWBERRY_DATA_DIR" if settings.SNOWBERRY.embedded else "DATABASE_URL"


def why_unwritable() -> str | None:
    """Returns a reason that anyone may read, so it names no path. It locks and changes no data."""
    if settings.SNOWBERRY.embedded:
        error = _try_the_folder()
        return f"The data folder cannot be written to ({error.strerror})." if error else None
    with connection.cursor() as cursor:
        cursor.execute("SHOW transaction_read_only")
        return "The database is read-only." if cursor.fetchone() == ("on",) else None


def _try_the_folder() -> OSError | None:
    try:
        with tempfile.TemporaryFile(dir=settings.SNOWBERRY.data_dir) as probe:
            probe.write(bytes(SPARE_BYTES))
    except OSError as error:
        return error
    return None


def advice(error: DatabaseError) -> str:
    config, cause = settings.SNOWBERRY, str(error).partition("\n")[0]
    if config.embedded and (unwritable := _try_the_folder()):
        return cannot_write(config.data_dir, unwritable)
    return f"{database_name()} cannot be used ({cause}). {_remedy(error)}"


def _remedy(error: DatabaseError) -> str:
    code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF  # Without the extended part.
    if is_disk_full(error):
        return "Make room on its disk."
    if is_damage(error):
        return "It is damaged. Keep this folder, and restore a backup into a new one."
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return "Make its files writable by this user."
    if isinstance(error.__cause__, psycopg.errors.UndefinedTable) or "no such table" in str(error):
        return f"Check {database_setting()}, and run `snowberry manage migrate` if it is new."
    return f"Check {database_setting()}."
