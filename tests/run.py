"""Runs the Python tests: all of them embedded, then the apps' again on PostgreSQL and Redis."""

import os
import subprocess
import sys

from tests.support import stores


def pytest(title, *arguments, **env):
    print(f"\n{title}", flush=True)
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    return subprocess.run(command, env=os.environ | env).returncode


failed = 0
if stores.are_installed():
    failed |= pytest("The apps on PostgreSQL and Redis", "tests/snowberry", TEST_ON="postgresql")
else:
    print("\nPostgreSQL or Redis is not installed, so the tests that need them are left out.")
failed |= pytest("The engine, the solver, the apps on SQLite, real servers and the browser")
sys.exit(failed)
