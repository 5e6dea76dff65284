"""A job is a row in the database. A Celery message only says to look at it now."""

import logging
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from snowberry.celery import app
from snowberry.platform.models import Job
from snowberry.platform.sql import insert_copies

log = logging.getLogger(__name__)

MOST_TRIES = 3
FIRST_BACKOFF = timedelta(seconds=2)
SOONEST_RESEND = timedelta(seconds=3)
LATEST_RESEND = timedelta(minutes=1)
TAKEN_UP_WITHIN = timedelta(milliseconds=30)
BROKER_REST_SECONDS = 10
TYPED_POSITIONS = -1
"""The owner of searches in positions that players made up, so that all of them share one worker."""
WEIGHING = -2
"""Likewise for the accuracy of league members' wins, which come together at midnight."""
MINING = -3
"""Likewise for all mining of puzzles."""

_broker_rests_until = 0.0


@dataclass(frozen=True)
class JobType:
    task: str
    """The Celery task that calls `run`."""
    lease: timedelta
    """Longer than nearly any run. After it another worker may start, so work is safe to repeat."""

    @property
    def waiting(self) -> QuerySet[Job]:
        return Job.objects.filter(task=self.task)

    def ask(
        self, subject: object, *, owner: int | None = None, due_at: datetime | None = None
    ) -> None:
        """Asking again for a job that waits only makes sure that it is not forgotten."""
        now = timezone.now()
        if job := self.waiting.filter(subject=str(subject)).first():
            if job.resend_at <= now:
                _send_for(job)
            return
        job = Job(task=self.task, subject=str(subject), owner=owner, due_at=due_at or now)
        job.resend_at = due_at or now + SOONEST_RESEND
        Job.objects.bulk_create([job], ignore_conflicts=True)
        if due_at is None:
            send(self.task, job.subject)

    def schedule(self, subjects: Iterable[object], due_at: datetime) -> None:
        """Asks in one statement for subjects that cannot have been asked for before."""
        job = Job(task=self.task, due_at=due_at, resend_at=due_at)
        insert_copies(job, subject=list(map(str, subjects)))

    def run(
        self,
        subject: object,
        work: Callable[[], bool | None],
        give_up: Callable[[], None] | None = None,
    ) -> None:
        """Does the job, unless another worker has it. `work` gives True if there is more to do."""
        job = self._claim(str(subject))
        if job is None:
            return
        row = Job.objects.filter(pk=job.pk)
        if job.tries > MOST_TRIES:
            log.error("Gave up on %s after %d tries.", self.task, MOST_TRIES)
            with transaction.atomic():
                if give_up:
                    give_up()
                row.delete()
        else:
            try:
                has_more = work()
            except Exception:
                log.exception("Try %d of %s failed.", job.tries, self.task)
                _release(row, after=FIRST_BACKOFF * 2 ** (job.tries - 1))
            else:
                if has_more:  # It goes to the back of the queue, so that other jobs get a turn.
                    _release(row, tries=0)
                    if not job.owner:  # An owner's jobs are sent for below, oldest first.
                        send(self.task, job.subject)
                else:
                    row.delete()
        if job.owner and (following := _due().filter(owner=job.owner).first()):
            _send_for(following)

    def _claim(self, subject: str) -> Job | None:
        job = _due().filter(task=self.task, subject=subject).first()
        if job is None:
            return None
        if job.owner:
            _due().filter(running_for=job.owner).update(running_for=None)  # Its worker died.
        until = timezone.now() + self.lease
        held = {"due_at": until, "resend_at": until, "running_for": job.owner}
        try:
            with transaction.atomic():
                is_ours = _due().filter(pk=job.pk).update(tries=F("tries") + 1, **held)
        except IntegrityError:  # The worker that has the owner's other job will send for this one.
            return None
        job.tries += 1
        return job if is_ours else None


def resend_overdue() -> None:
    for job in Job.objects.filter(resend_at__lte=timezone.now()).order_by("resend_at")[:200]:
        _send_for(job)


def is_any_waiting(besides: JobType) -> bool:
    """Whether a job is due that no idle worker has taken up."""
    due = Job.objects.filter(due_at__lte=timezone.now() - TAKEN_UP_WITHIN)
    return due.exclude(task=besides.task).exists()


def is_a_player_waiting() -> bool:
    """For a job without a worker. Embedded, any job of theirs counts: all share one process."""
    waits = Q(due_at__lte=timezone.now())
    if settings.SNOWBERRY.embedded:
        waits |= Q(running_for__isnull=False)
    return Job.objects.filter(waits, Q(owner__gt=0) | Q(owner=TYPED_POSITIONS)).exists()


def release_all() -> None:
    """For a start at which no worker can be running."""
    _release(Job.objects.filter(tries__gt=0))


def send(task: str, *subjects: str) -> None:
    """Sends a message once the transaction commits. It never fails the caller."""
    transaction.on_commit(lambda: _publish(task, subjects))


def _due() -> QuerySet[Job]:
    return Job.objects.filter(due_at__lte=timezone.now()).order_by("due_at", "pk")


def _release(jobs: QuerySet[Job], after: timedelta = timedelta(), **changes: int) -> None:
    due_at = timezone.now() + after
    jobs.update(due_at=due_at, resend_at=due_at, running_for=None, **changes)


def _send_for(job: Job) -> None:
    # Less and less often, so that a long queue is not made longer by its own reminders.
    now = timezone.now()
    resend_at = now + min(max(now - job.due_at, SOONEST_RESEND), LATEST_RESEND)
    Job.objects.filter(pk=job.pk, due_at=job.due_at).update(resend_at=resend_at)
    send(job.task, job.subject)


def _publish(task: str, subjects: tuple[str, ...]) -> None:
    global _broker_rests_until
    # A broker that stalls would otherwise hold every request's thread until it timed out.
    if time.monotonic() < _broker_rests_until:
        return
    try:
        app.send_task(task, args=subjects)
    except Exception as error:  # Kombu passes on whatever its transport raises.
        _broker_rests_until = time.monotonic() + BROKER_REST_SECONDS
        log.warning("Could not queue %s: %s", task, error)
