import contextlib

from django.db import connection


@contextlib.contextmanager
def recorded():
    """The SQL that is run meanwhile. Django's own record lacks some of it on PostgreSQL."""
    statements = []

    def record(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(record):
        yield statements
