"""One clock for a run of the tests and for every Python process that it starts.

PostgreSQL, Redis and browsers keep the computer's. The site asks none of them the time, so a test
must not either: it writes `sql_now()` where it would write `now()`.
"""

import os
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import time_machine

CLEAR_HOURS = range(14, 22)
"""A run that begins in these, in UTC, has today and tomorrow open from its start to its end."""
_STARTUP = str(Path(__file__).with_name("startup"))


def seconds_ahead():
    """Returns how far this process's clock is ahead of the computer's."""
    return float(os.environ.get("TEST_CLOCK_SHIFT", 0))


def moved_by(seconds):
    """Returns the variables that put a new process's clock that far ahead of this one's."""
    paths = [_STARTUP, *filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))]
    return {
        "TEST_CLOCK_SHIFT": str(seconds_ahead() + seconds),
        "PYTHONPATH": os.pathsep.join(dict.fromkeys(paths)),
    }


def keep_to_clear_hours():
    """Moves a run that begins at any other time on to the first of them."""
    now = datetime.now(UTC)
    if now.hour not in CLEAR_HOURS:
        wait = (now.replace(hour=CLEAR_HOURS[0], minute=0) - now) % timedelta(days=1)
        os.environ |= moved_by(wait.total_seconds())
        time_machine.travel(now + wait).start()
        time.time()  # The moved clock runs only from its first reading.


def sql_now():
    return f"'{datetime.now(UTC):%F %T.%f}'"
