"""The one Celery task. Which job it runs is for the database to say, and not the broker."""

import functools
import time
from datetime import datetime
from typing import Any

from celery import shared_task
from celery.worker import state as worker
from django.utils import timezone

from snowberry.celery import WORK
from snowberry.platform import jobs
from snowberry.platform.jobs import running

SHIFT_SECONDS = 5
"""A worker that is told to stop finishes its task first, so the task does not go on for long."""

_start_once = functools.cache(running.start_periodic_jobs)


@shared_task(name=WORK, bind=True)
def work(task: Any, queue: str) -> None:
    # Celery drops a stale message on receiving it, but the embedded workers receive all at once.
    if task.request.expires and datetime.fromisoformat(task.request.expires) < timezone.now():
        return
    _start_once()
    lanes = [lane for lane in jobs.Lane if jobs.QUEUES[lane] == queue]
    until = time.monotonic() + SHIFT_SECONDS
    while worker.should_stop is None and running.run_next(lanes):
        if time.monotonic() >= until:
            jobs.wake(queue)
            return
