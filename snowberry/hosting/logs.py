"""Logs: one JSON object a line, and never a request's path."""

import json
import logging
from datetime import UTC, datetime

from django.http import HttpRequest


def route_of(request: HttpRequest) -> str:
    """The pattern and not the path, which can hold an invitation or a password reset key."""
    return request.resolver_match.route if request.resolver_match else "unknown"


class HidePaths(logging.Filter):
    """For Django's own messages about failed requests."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            paths = (request.path, request.path.encode("unicode_escape").decode())
            record.args = tuple(route_of(request) if arg in paths else arg for arg in record.args)
        return True


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            entry["error"] = self.formatException(record.exc_info)
        return json.dumps(entry, default=str)
