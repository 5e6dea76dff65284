"""Runs the Python tests in parts, two at a time and the longest first."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.support import stores

PARTS = {
    "The browser": (["tests/e2e"], {}),
    "Real servers": (["tests/live"], {}),
    "The engine, the solver, and the apps on SQLite": (
        ["--ignore=tests/e2e", "--ignore=tests/live"],
        {},
    ),
}
if stores.are_installed():
    PARTS["The apps on PostgreSQL and Redis"] = (["tests/snowberry"], {"TEST_ON": "postgresql"})
else:
    print("PostgreSQL or Redis is not installed, so the tests that need them are left out.")


def passes(name):
    arguments, env = PARTS[name]
    print(f"Starting: {name}", flush=True)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--durations=10", *arguments],
        env=os.environ | env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    print(f"\n{name}\n{done.stdout}", flush=True)
    return done.returncode == 0


with ThreadPoolExecutor(2) as lanes:
    sys.exit(not all(list(lanes.map(passes, PARTS))))
