"""What every answer gets: its headers, a count and a line in the log."""

import logging
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from prometheus_client import Histogram

from snowberry.hosting.logs import route_of

log = logging.getLogger("snowberry.requests")

REQUESTS = Histogram("snowberry_request_seconds", "Time to answer", ["route", "status"])

FOR_MACHINES = ("/healthz", "/metrics")
"""These are asked for often, and not through the proxy."""

Handler = Callable[[HttpRequest], HttpResponse]

_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline and draws its icons from data. Scripts stay strict.
_DOCS_POLICY = f"{_POLICY}; style-src 'self' 'unsafe-inline'; img-src 'self' data:"


def add_headers(handler: Handler) -> Handler:
    def with_headers(request: HttpRequest) -> HttpResponse:
        response = handler(request)
        is_docs = request.path == "/api/v1/docs/"
        response["Content-Security-Policy"] = _DOCS_POLICY if is_docs else _POLICY
        if request.path.startswith("/api/"):
            response["Cache-Control"] = "no-store"
            # Countdowns and the daily's clock go by this, and never by the device.
            response["Snowberry-Time"] = str(round(1000 * time.time()))
        return response

    return with_headers


def observe(handler: Handler) -> Handler:
    def observed(request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = handler(request)
        seconds = time.perf_counter() - began
        route, status = route_of(request), response.status_code
        REQUESTS.labels(route, status).observe(seconds)
        if request.path not in FOR_MACHINES:
            fields = {"method": request.method, "route": route, "status": status}
            log.info("request", extra={"fields": fields | {"ms": round(1000 * seconds, 1)}})
        return response

    return observed
