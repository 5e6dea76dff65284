"""Headers that every answer carries."""

import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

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
