"""What crawlers are asked to leave alone."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

_CALENDARS = ("/api/v1/tournaments/calendar.ics", "/api/v1/leagues/*/calendar.ics")
"""Google Calendar obeys this file, and would refuse to subscribe."""
_NOT_FOR_SEARCHES = ("/accounts/", "/admin/", "/api/", "/host/", "/invitation/", "/players/")
"""Chats obey it too, so the links to races, challenges and leagues stay allowed."""


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    refused = ("/",) if settings.SNOWBERRY.members_only else _NOT_FOR_SEARCHES
    lines = [
        "User-agent: *",
        *(f"Allow: {path}" for path in _CALENDARS),
        *(f"Disallow: {path}" for path in refused),
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")
