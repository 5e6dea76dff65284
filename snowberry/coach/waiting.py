"""The questions that wait for a worker, and getting one to look at them."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from snowberry.coach.models import Question
from snowberry.platform import jobs

PATIENCE = timedelta(seconds=3)
"""How long a question may wait before its message is taken for lost."""


def pending() -> QuerySet[Question]:
    return Question.objects.filter(answer__isnull=True)


def queue(question_id: int) -> None:
    jobs.queue("snowberry.coach.tasks.answer", question_id)


def nudge(question: Question) -> None:
    """Queues a question again if it seems forgotten, so that a page need not wait for beat."""
    if _overdue().filter(pk=question.pk).exists():
        queue(question.pk)


def requeue() -> None:
    for question_id in _overdue().order_by("asked_at").values_list("pk", flat=True)[:100]:
        queue(question_id)


def release_all() -> None:
    pending().update(claimed_until=None, claimed_for=None)


def _overdue() -> QuerySet[Question]:
    return pending().filter(jobs.unclaimed(), asked_at__lt=timezone.now() - PATIENCE)
