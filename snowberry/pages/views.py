from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from snowberry.inbox.queries import has_unread
from snowberry.pages.previews import preview_of
from snowberry.players.access import visitor
from snowberry.players.shapes import me


@require_safe
@never_cache
@ensure_csrf_cookie
def shell(request: HttpRequest, route: str, **parts: str) -> HttpResponse:
    """Every page of the game is this one, drawn by the client."""
    player = visitor(request)
    told = {
        "me": me(request, player).model_dump(),
        "unread": has_unread(player),
        "preview": preview_of(route, parts),
    }
    return render(request, "pages/shell.html", told)
