"""What a worker does: it takes the job whose turn it is, and runs one piece of it."""

import functools
import importlib
import inspect
import logging
import pkgutil
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from django.apps import apps
from django.db import IntegrityError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from pydantic import TypeAdapter

from snowberry.platform.jobs import DECLARED, JobType
from snowberry.platform.models import Job, Lane

log = logging.getLogger(__name__)

MOST_TRIES = 3
FIRST_BACKOFF = timedelta(seconds=2)


@functools.cache
def declared() -> dict[str, JobType[*tuple[Any, ...]]]:
    """Returns every job by its name. One can be declared in any module of an app."""
    for app in apps.get_app_configs():
        if app.name.startswith("snowberry."):
            for module in pkgutil.iter_modules([app.path]):
                importlib.import_module(f"{app.name}.{module.name}")
    return DECLARED


def start_periodic_jobs() -> None:
    """Asks for each of them. From then on, the end of one run asks for the next."""
    for job_type in declared().values():
        if job_type.every:
            job_type.ask(due_at=timezone.now())


def run_next(lanes: Iterable[Lane]) -> bool:
    """Says whether any job was due."""
    for lane in lanes:
        while job := _next_in(lane):
            if run(job):
                return True
    return False


def run(job: Job) -> bool:
    """Runs one piece of a job. Returns False if another worker has it, or has its owner's turn."""
    job_type = declared().get(job.name)
    if job_type is None:
        log.error("Dropped the job %s, which this release does not have.", job.name)
        Job.objects.filter(pk=job.pk).delete()
        return False
    row = _claim(job, job_type.lease)
    if row is None:
        return False
    try:
        has_more = _work_or_give_up(job_type, job)
    except Exception:
        log.exception("Try %d of %s failed.", job.tries, job.name)
        backoff = FIRST_BACKOFF * 2 ** (min(job.tries, MOST_TRIES) - 1)
        row.update(is_running=False, due_at=timezone.now() + backoff)
        return True
    if job.owner:
        _send_to_the_back(job.owner, job.lane)
    now = timezone.now()
    if has_more:
        row.update(is_running=False, tries=0, due_at=now)
    else:
        if job_type.every:
            job_type.ask(due_at=_next_period(now, job_type.every))
        row.filter(again_at=None).delete()
        row.update(is_running=False, tries=0, due_at=F("again_at"))
    return True


def due() -> QuerySet[Job]:
    return Job.objects.filter(due_at__lte=timezone.now())


def release_all() -> None:
    """Ends every lease, at a start when no worker can be running."""
    Job.objects.filter(is_running=True).update(is_running=False, due_at=timezone.now())


def _next_in(lane: Lane) -> Job | None:
    taken = Q()
    for running in Job.objects.filter(lane=lane, is_running=True):
        if running.due_at <= timezone.now():  # Its worker died.
            due().filter(pk=running.pk).update(is_running=False)
            continue
        if running.owner:
            taken |= Q(owner=running.owner)
        if running.is_long:
            taken |= Q(is_long=True)
    return due().filter(lane=lane).exclude(taken).order_by("due_at", "pk").first()


def _claim(job: Job, lease: timedelta) -> QuerySet[Job] | None:
    """Returns the job's row, for as long as no other worker has taken over from this one."""
    until = timezone.now() + lease
    as_seen = due().filter(pk=job.pk, tries=job.tries)
    job.tries += 1
    # Giving up is not a run, so whoever asked since the last try began is still owed one.
    again = F("again_at") if job.tries > MOST_TRIES else None
    try:
        with transaction.atomic():
            is_ours = as_seen.update(is_running=True, tries=job.tries, due_at=until, again_at=again)
    except IntegrityError:
        return None
    return Job.objects.filter(pk=job.pk, due_at=until) if is_ours else None


@transaction.atomic
def _send_to_the_back(owner: str, lane: int) -> None:
    """An owner who has had a turn waits for the next behind everyone else."""
    others = due().filter(lane=lane, owner=owner, is_running=False)
    unlocked = others.select_for_update(skip_locked=True)
    Job.objects.filter(pk__in=unlocked.values("pk")).update(due_at=timezone.now())


def _work_or_give_up(job_type: JobType[*tuple[Any, ...]], job: Job) -> bool:
    parameters = inspect.signature(job_type.work, eval_str=True).parameters.values()
    subject = [
        TypeAdapter(parameter.annotation).validate_strings(word)
        for parameter, word in zip(parameters, job.subject.split(), strict=True)
    ]
    if job.tries <= MOST_TRIES:
        return job_type(*subject)
    log.error("Gave up on %s after %d tries.", job.name, MOST_TRIES)
    if job_type.give_up:
        job_type.give_up(*subject)
    return False


def _next_period(now: datetime, every: timedelta) -> datetime:
    """Periods begin on the minute or the hour, as days close, and leave long gaps for proofs."""
    return now + every - (now - datetime(2000, 1, 1, tzinfo=UTC)) % every
