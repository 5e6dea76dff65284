"""Searches for stock that stop as soon as more urgent work needs the worker or the processor."""

import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from typing import TypeVar

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from snowberry.celery import is_stopping
from snowberry.platform.models import Job, Lane

T = TypeVar("T")

TAKEN_UP_WITHIN = timedelta(milliseconds=30)
LOOK_UP_EVERY = 0.025


def is_worker_wanted() -> bool:
    """Says whether a job is due that no idle worker has taken up, long searches for stock aside."""
    overdue = Job.objects.filter(lane__in=Lane, due_at__lte=timezone.now() - TAKEN_UP_WITHIN)
    return is_stopping() or overdue.exclude(lane=Lane.STOCK, is_long=True).exists()


def in_idle_time(search: Callable[[Callable[[], bool]], T]) -> T:
    """Runs `search` at the lowest priority, and hands it the test of whether it must stop.

    It gets a thread of its own, because a thread that has lowered its priority cannot raise it.
    """
    give_way = threading.Event()

    def humbly() -> T:
        if sys.platform == "linux":  # Elsewhere the priority is the whole process's.
            os.nice(19)
        return search(give_way.is_set)

    with ThreadPoolExecutor(1) as thread:
        searching = thread.submit(humbly)
        try:
            while wait([searching], LOOK_UP_EVERY).not_done and not is_worker_wanted():
                pass
        finally:
            give_way.set()
        return searching.result()


class PlayerWatch:
    """Notices a player who waits for a worker, at the cost of a query now and then."""

    def __init__(self) -> None:
        self.has_seen_one = False
        self._next_look = 0.0

    def __call__(self) -> bool:
        if not self.has_seen_one and time.monotonic() >= self._next_look:
            waits = Q(due_at__lte=timezone.now())
            if settings.SNOWBERRY.embedded:  # There a job under way shares this interpreter.
                waits |= Q(is_running=True)
            self.has_seen_one = Job.objects.filter(waits, lane=Lane.PLAYER).exists()
            self._next_look = time.monotonic() + LOOK_UP_EVERY
        return self.has_seen_one
