"""The nightly backup.

A backup is one moment of the database, so it cannot be made in pieces as other jobs are. It gets a
process of its own at a low priority, which holds neither a worker nor the server's interpreter.
"""

import logging
import os
import subprocess
import sys
import threading
from datetime import datetime, timedelta

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from snowberry.hosting import kept_backups
from snowberry.platform.club import the_club
from snowberry.platform.jobs import Lane, job
from snowberry.players.models import Player

log = logging.getLogger(__name__)

HOUR = 3
"""This is the hour of the night, in the club's zone."""
_FAILURE = "backup:failure"

_under_way = threading.Lock()


@job(Lane.STOCK, every=timedelta(hours=1))
def keep_backups() -> None:
    """This also runs as the site starts, so a machine that was off at night catches up."""
    if settings.SNOWBERRY.backups_dir is None:
        return
    # The backups of a site that has lost its database must not make way for empty ones.
    if is_due() and Player.objects.exists():
        back_up()
    kept_backups.delete_expired()


@job(Lane.RESULTS)  # The host may be waiting, and starting it takes no time.
def back_up() -> None:
    """Starts a backup unless one is under way, and does not wait for it."""
    if _under_way.acquire(blocking=False):
        threading.Thread(target=_see_through, name="backup", daemon=True).start()


def is_due() -> bool:
    now = timezone.now()
    since = _last_night(now)
    return not any(since <= each.made_at <= now for each in kept_backups.newest_first())


def last_failure() -> str | None:
    """Returns why the latest try failed, if it did."""
    reason: str | None = cache.get(_FAILURE)
    return reason


def _last_night(now: datetime) -> datetime:
    day = now.astimezone(the_club().time_zone) - timedelta(hours=HOUR)
    return day.replace(hour=HOUR, minute=0, second=0, microsecond=0)


def _see_through() -> None:
    try:
        if reason := _run_the_command():
            log.error("The backup failed, and is tried again within the hour. %s", reason)
            cache.set(_FAILURE, reason, timedelta(days=1).total_seconds())
        else:
            cache.delete(_FAILURE)
    finally:
        _under_way.release()


def _run_the_command() -> str | None:
    """Returns why it failed, if it did."""
    if sys.platform == "linux":  # Elsewhere the priority is the whole process's.
        os.nice(settings.BACKGROUND_NICENESS)
    # It finds its code where this process did, whatever lies in the working directory.
    command = [sys.executable, "-P", "-m", "snowberry", "manage", "backup"]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        done = subprocess.run(command, env=env, capture_output=True, text=True)
    except OSError as error:
        return f"Its process could not start ({error.strerror})."
    if done.returncode == 0:
        return None
    last_line = done.stderr.strip().rpartition("\n")[2].removeprefix("CommandError: ")
    return last_line or f"Its process ended with status {done.returncode}."
