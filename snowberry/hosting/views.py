"""Readiness and metrics."""

import contextlib
from collections.abc import Iterator

from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.db.migrations.executor import MigrationExecutor
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from snowberry.coach.answering import answer, answer_at_length
from snowberry.daily.models import Day
from snowberry.deals.models import Deal
from snowberry.hosting import storage
from snowberry.platform.api.errors import damage_seen
from snowberry.platform.jobs import heartbeats
from snowberry.platform.models import Job

_is_migrated = False


def health(request: HttpRequest) -> HttpResponse:
    """Says whether the database answers, is migrated and can be written. Play needs no Redis."""
    global _is_migrated
    if damage_seen.is_set():
        return _unready("The database is damaged.")
    try:
        Day.objects.exists()
        if problem := storage.why_unwritable():
            return _unready(problem)
        if not _is_migrated:
            executor = MigrationExecutor(connection)
            _is_migrated = not executor.migration_plan(executor.loader.graph.leaf_nodes())
    except (DatabaseError, InterfaceError):
        return _unready("The database is not answering, or was never migrated.")
    if not _is_migrated:
        return _unready("Migrations are pending.")
    return _ready(needs_workers="workers" in request.GET)


def _ready(*, needs_workers: bool) -> HttpResponse:
    """Play goes on without workers, so a balancer is not told to drop this process for them."""
    silent = heartbeats.silent_queues()
    if not silent:
        return JsonResponse({"status": "ok"})
    detail = f"No worker takes the {' or '.join(silent)} jobs. Check the workers, beat and Redis."
    if needs_workers:
        return _unready(detail)
    return JsonResponse({"status": "degraded", "detail": detail})


def _unready(detail: str) -> HttpResponse:
    return JsonResponse({"code": "unavailable", "detail": detail}, status=503)


class _Backlog(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        unanswered = Job.objects.filter(name__in=[answer.name, answer_at_length.name])
        gauges = {
            "coach_waiting": ("Hints and reviews not answered", unanswered),
            "deals_waiting": ("Deals not studied", Deal.objects.filter(is_studied=False)),
            "pool_deals": ("Winnable deals ready", Deal.objects.filter(in_pool=True)),
            "days_ahead": ("Dailies scheduled", Day.objects.filter(date__gt=timezone.localdate())),
        }
        for name, (meaning, rows) in gauges.items():
            yield GaugeMetricFamily(f"snowberry_{name}", meaning, value=rows.count())


_BACKLOG = CollectorRegistry()
_BACKLOG.register(_Backlog())


def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.SNOWBERRY.metrics_token
    given = request.headers.get("Authorization", "")
    if not (token and constant_time_compare(given, f"Bearer {token}")):
        raise Http404
    text = generate_latest()
    with contextlib.suppress(DatabaseError, InterfaceError):  # An outage is when the rest matters.
        text += generate_latest(_BACKLOG)
    return HttpResponse(text, CONTENT_TYPE_LATEST)
