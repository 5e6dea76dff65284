"""Counting and logging requests."""

import logging
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from prometheus_client import Histogram

log = logging.getLogger("snowberry.requests")

REQUESTS = Histogram("snowberry_request_seconds", "Time to answer", ["route", "status"])

Handler = Callable[[HttpRequest], HttpResponse]


def observe(handler: Handler) -> Handler:
    def observed(request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = handler(request)
        seconds = time.perf_counter() - began
        # The pattern and not the path, which can hold an invitation or a password reset key.
        route = request.resolver_match.route if request.resolver_match else "unknown"
        status = response.status_code
        REQUESTS.labels(route, status).observe(seconds)
        if route not in ("healthz", "metrics"):
            fields = {"method": request.method, "route": route, "status": status}
            log.info("request", extra={"fields": fields | {"ms": round(1000 * seconds, 1)}})
        return response

    return observed
