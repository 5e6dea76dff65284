"""Runs the Python tests in two lanes at once: the browser's, and all the others."""

import os
import subprocess
import sys
import tempfile

from tests.support import stores


def pytest(*arguments, output=None, **env):
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    return subprocess.Popen(command, env=os.environ | env, stdout=output, stderr=output)


with tempfile.TemporaryFile("w+") as report:
    browser = pytest("tests/e2e", output=report)
    print("\nThe engine, the solver, the apps on SQLite, and real servers", flush=True)
    failed = pytest("--ignore=tests/e2e").wait()
    if stores.are_installed():
        print("\nThe apps on PostgreSQL and Redis", flush=True)
        failed |= pytest("tests/snowberry", TEST_ON="postgresql").wait()
    else:
        print("\nPostgreSQL or Redis is not installed, so the tests that need them are left out.")
    print("\nThe browser", flush=True)
    failed |= browser.wait()
    report.seek(0)
    print(report.read(), end="")
sys.exit(failed)
