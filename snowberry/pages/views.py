from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from snowberry.players.access import visitor
from snowberry.players.shapes import me


@require_safe
@never_cache
@ensure_csrf_cookie
def shell(request: HttpRequest, **_: str) -> HttpResponse:
    """Every page of the game is this one, drawn by the client."""
    return render(request, "pages/shell.html", {"me": me(request, visitor(request)).model_dump()})
