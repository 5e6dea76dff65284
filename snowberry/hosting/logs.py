"""Logs: text or one JSON object a line, and never a secret or a request's path."""

import json
import logging
import math
from datetime import UTC, datetime

import redis
from django.http import HttpRequest

from snowberry.hosting.redaction import redact
from snowberry.platform.api.errors import causes_of

REPEAT_SECONDS = 60
UNKNOWN_HOST_SECONDS = 60 * 60


def route_of(request: HttpRequest) -> str:
    """Returns the pattern and not the path, which can hold an invitation or a reset key."""
    return request.resolver_match.route if request.resolver_match else "unknown"


class HidePaths(logging.Filter):
    """Puts the route in place of the path in Django's own messages about failed requests."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            paths = (request.path, request.path.encode("unicode_escape").decode())
            record.args = tuple(route_of(request) if arg in paths else arg for arg in record.args)
        return True


class ShortenRedisOutages(logging.Filter):
    """The channel layer and beat log a traceback for each retry. One line a minute says as much."""

    _said_at = -math.inf

    def filter(self, record: logging.LogRecord) -> bool:
        causes = causes_of(record.exc_info[1] if record.exc_info else None)
        outages = (redis.ConnectionError, redis.TimeoutError)
        outage = next((cause for cause in causes if isinstance(cause, outages)), None)
        if outage is None or not record.name.startswith(("channels_redis.", "celery.")):
            return True
        if record.created < self._said_at + REPEAT_SECONDS:
            return False
        self._said_at = record.created
        record.msg, record.args, record.exc_info = "Redis is not answering: %s", (outage,), None
        return True


class ShortenUnknownHosts(logging.Filter):
    """Django logs a traceback for each request that names another host, with the sender's text."""

    _said_at = -math.inf

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name != "django.security.DisallowedHost":
            return True
        if record.created < self._said_at + UNKNOWN_HOST_SECONDS:
            return False
        self._said_at = record.created
        record.args, record.exc_info = (), None
        record.msg = (
            "A request named a host that this site does not go by. If players use that name, set "
            "SNOWBERRY_URL or SNOWBERRY_EXTRA_HOSTS. A proxy must pass the Host header on."
        )
        return True


class TextFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), getattr(record, "request", None))


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": redact(record.getMessage(), request),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            entry["error"] = redact(self.formatException(record.exc_info), request)
        return json.dumps(entry, default=str)
