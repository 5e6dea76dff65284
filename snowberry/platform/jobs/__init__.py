"""Declaring jobs and asking for them.

A job is a row in the database. A Celery message only tells a worker to look at the table now.
"""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Generic, TypeVarTuple

from django.db import transaction
from django.db.models import Case, F, QuerySet, Value, When
from django.db.models.functions import Coalesce, Least
from django.utils import timezone

from snowberry import celery
from snowberry.platform.models import Job, Lane
from snowberry.platform.sql import insert_copies

__all__ = ["DECLARED", "PIECE_SECONDS", "QUEUES", "SITE", "JobType", "Lane", "job", "piece", "wake"]

log = logging.getLogger(__name__)

PIECE_SECONDS = 1.0
"""Outside the players' lane, work stops after about this long and asks for another turn."""
BROKER_REST_SECONDS = 10
SITE = "site"
"""This is the owner of work that the site asks for in bulk, so that all of it takes one turn."""
QUEUES = {Lane.PLAYER: celery.COACH, Lane.RESULTS: celery.BACKGROUND, Lane.STOCK: celery.BACKGROUND}
DECLARED: dict[str, "JobType[*tuple[Any, ...]]"] = {}

Subject = TypeVarTuple("Subject")

_broker_rests_until = 0.0


@dataclass(frozen=True)
class JobType(Generic[*Subject]):
    """A function that workers run. Calling it does one piece of its work here and now."""

    work: Callable[[*Subject], bool | None]
    lane: Lane
    lease: timedelta
    every: timedelta | None
    is_long: bool
    give_up: Callable[..., None] | None

    def __call__(self, *subject: *Subject) -> bool:
        return bool(self.work(*subject))

    @property
    def name(self) -> str:
        """Rows that wait are stored under this, so renaming a job takes a migration of them."""
        app_label = self.work.__module__.split(".")[1]
        return f"{app_label}.{self.work.__name__}"

    @property
    def waiting(self) -> QuerySet[Job]:
        return Job.objects.filter(name=self.name)

    def ask(
        self, *subject: *Subject, owner: int | str | None = None, due_at: datetime | None = None
    ) -> None:
        """Makes sure that a run begins after this transaction, and at `due_at` or sooner."""
        new = self._row(due_at or timezone.now())
        new.subject, new.owner = " ".join(map(str, subject)), str(owner or "")
        wanted = Value(new.due_at)
        changes = {
            "due_at": Case(When(tries=0, then=Least("due_at", wanted)), default=F("due_at")),
            "again_at": Least(Coalesce("again_at", wanted), wanted),
        }
        # The update locks the row, so no worker can take it and miss what the caller is writing.
        while not self.waiting.filter(subject=new.subject).update(**changes):
            Job.objects.bulk_create([new], ignore_conflicts=True)
        if due_at is None:
            wake(QUEUES[self.lane])

    def schedule(self, subjects: Iterable[object], due_at: datetime) -> None:
        """Asks in one statement for subjects that cannot have been asked for before."""
        insert_copies(self._row(due_at), subject=list(map(str, subjects)))

    def _row(self, due_at: datetime) -> Job:
        return Job(name=self.name, lane=self.lane, is_long=self.is_long, due_at=due_at)


def job(
    lane: Lane,
    *,
    lease: timedelta = timedelta(minutes=1),
    every: timedelta | None = None,
    is_long: bool = False,
    give_up: Callable[..., None] | None = None,
) -> Callable[[Callable[[*Subject], bool | None]], JobType[*Subject]]:
    """Declares a job. Its function returns True if there is more to do after this piece.

    Once `lease` has passed another worker may start it, so the work must be safe to repeat.
    With `every` it also runs unasked, on that period. A lane's `is_long` jobs cannot be cut into
    pieces, so they share one worker. `give_up` gets the subject after the last failed try.
    """

    def declare(work: Callable[[*Subject], bool | None]) -> JobType[*Subject]:
        declared = JobType[*Subject](work, lane, lease, every, is_long, give_up)
        DECLARED[declared.name] = declared
        return declared

    return declare


def piece() -> Iterator[None]:
    """Yields at least once, and then for as long as one piece of work may last."""
    until = time.monotonic() + PIECE_SECONDS
    yield
    while time.monotonic() < until:
        yield


def wake(queue: str) -> None:
    """Has a worker look for jobs once the transaction commits. It never fails the caller."""
    transaction.on_commit(lambda: _publish(queue))


def _publish(queue: str) -> None:
    global _broker_rests_until
    # A broker that stalls would otherwise hold every request's thread until it timed out.
    if time.monotonic() < _broker_rests_until:
        return
    try:
        celery.wake(queue)
    except Exception as error:  # Kombu passes on whatever its transport raises.
        _broker_rests_until = time.monotonic() + BROKER_REST_SECONDS
        log.warning("Could not wake the %s workers: %s", queue, error)
