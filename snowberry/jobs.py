"""A job is a row in the database. A Celery message only says to look at it now."""

import logging
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from snowberry.celery import app

log = logging.getLogger(__name__)


def queue(task: str, *ids: int | str) -> None:
    """Sends a task once the transaction commits. If that fails, its row is swept up later."""

    def send() -> None:
        try:
            app.send_task(task, args=ids)
        except Exception as error:  # Kombu passes on whatever its transport raises.
            log.warning("Could not queue %s: %s", task, error)

    transaction.on_commit(send)


def unclaimed() -> Q:
    return Q(claimed_until=None) | Q(claimed_until__lt=timezone.now())


def claim(row: QuerySet[Any], lease: timedelta, **changes: Any) -> bool:
    """Takes a row for a while. If the worker dies, the lease runs out and another may."""
    return bool(row.filter(unclaimed()).update(claimed_until=timezone.now() + lease, **changes))
