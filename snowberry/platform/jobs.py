"""A job is a row in the database. A Celery message only says to look at it now."""

import logging
import time
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from snowberry.celery import app

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
_retry_at = 0.0


def queue(task: str, *ids: int | str) -> None:
    """Sends a task once the transaction commits. If that fails, its row is swept up later."""
    transaction.on_commit(lambda: _send(task, ids))


def _send(task: str, ids: tuple[int | str, ...]) -> None:
    global _retry_at
    # A broker that stalls would otherwise hold every request's thread until it timed out.
    if time.monotonic() < _retry_at:
        return
    try:
        app.send_task(task, args=ids)
    except Exception as error:  # Kombu passes on whatever its transport raises.
        _retry_at = time.monotonic() + RETRY_SECONDS
        log.warning("Could not queue %s: %s", task, error)


def unclaimed() -> Q:
    return Q(claimed_until=None) | Q(claimed_until__lt=timezone.now())


def claim(row: QuerySet[Any], lease: timedelta, **changes: Any) -> bool:
    """Takes a row for a while. If the worker dies, the lease runs out and another may."""
    return bool(row.filter(unclaimed()).update(claimed_until=timezone.now() + lease, **changes))
