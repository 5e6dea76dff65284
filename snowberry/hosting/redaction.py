"""Taking secrets out of a log's text, into which any library's error may have copied one."""

import re
from collections.abc import Iterator

from django.conf import settings
from django.http import HttpRequest

HIDDEN = "[hidden]"
SHORTEST_TOKEN = 12
"""A shorter part of a request admits nobody, and hiding it would garble the rest of the text."""

# Each pattern's group is kept, and the rest of its match is hidden.
_PATTERNS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"(://[^\s:/]{0,254}:)[^\s/]{1,1000}(?=@)",  # The password in an address
        r"(password=)(?:'[^']*'|[^\s&]+)",  # A password as an option
        r"(https?://[^\s/]{1,300}/)[^\s'\"]+",  # The path of a link, such as an invitation
        r"^(DETAIL:  (?:Key|Failing row) |LINE \d+: ).*",  # What PostgreSQL quotes of a statement
    )
]


def redact(text: str, request: object = None) -> str:
    """Hides the site's secrets, those of the request, and whatever has the form of one."""
    known = [settings.SECRET_KEY, settings.SNOWBERRY.metrics_token]
    if isinstance(request, HttpRequest):
        known += [part for part in _parts_of(request) if len(part) >= SHORTEST_TOKEN]
    for secret in filter(None, known):
        text = text.replace(secret, HIDDEN)
    for pattern in _PATTERNS:
        text = pattern.sub(rf"\1{HIDDEN}", text)
    return text


def _parts_of(request: HttpRequest) -> Iterator[str]:
    yield from request.COOKIES.values()
    # Not `request.GET`, which raises the very error that is being logged if it has too many fields.
    yield from re.findall(r"=([^&]+)", request.META.get("QUERY_STRING", ""))
    if request.resolver_match:
        yield from map(str, request.resolver_match.kwargs.values())
