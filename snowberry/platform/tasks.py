"""The one Celery task. Which job it runs is for the database to say, and not the broker."""

import functools
import time
from datetime import datetime
from typing import Any

from celery import shared_task
from django.utils import timezone

from snowberry.celery import WORK, is_stopping
from snowberry.platform import jobs
from snowberry.platform.jobs import heartbeats, running

SHIFT_SECONDS = 5
"""Celery checks and renews database connections between tasks, so one does not go on for long."""

_start_once = functools.cache(running.start_periodic_jobs)


@shared_task(name=WORK, bind=True)
def work(task: Any, queue: str) -> None:
    # Celery drops a stale message on receiving it, but the embedded workers receive all at once.
    if task.request.expires and datetime.fromisoformat(task.request.expires) < timezone.now():
        return
    heartbeats.beat(queue)
    _start_once()
    lanes = [lane for lane in jobs.Lane if jobs.QUEUES[lane] == queue]
    until = time.monotonic() + SHIFT_SECONDS
    while not is_stopping() and running.run_next(lanes):
        if time.monotonic() >= until:
            jobs.wake(queue)
            return
