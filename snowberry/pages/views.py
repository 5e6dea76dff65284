import functools
import time

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.html import json_script
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from snowberry.inbox.queries import has_unread
from snowberry.pages.context import ShellSite, origin_of
from snowberry.pages.preloaded import answers_for
from snowberry.pages.previews import Preview, preview_of
from snowberry.players.access import visitor
from snowberry.players.shapes import me
from snowberry.players.zones import zone_for


@require_safe
@never_cache
def shell(request: HttpRequest, route: str, **parts: str) -> HttpResponse:
    """Every page of the game is this one, drawn by the client."""
    player = visitor(request)
    if "CSRF_COOKIE" not in request.META or request.session.modified:
        get_token(request)  # This sets its cookie, whose year starts afresh with the session's.
    start, end, rest = _common_part(
        ShellSite.now(),
        preview_of(route, parts),
        origin_of(request),
        request.get_full_path(),
        has_unread(player),
        get_language(),
    )
    # Most who come with no cookie are crawlers, which would not read them.
    is_read, zone = request.method == "GET", zone_for(request, player)
    answers = answers_for(request, route, player, zone) if player and is_read else {}
    preloaded = {"answers": answers, "zone": zone.key, "time": round(1000 * time.time())}
    own = json_script(me(request, player).model_dump(), "me"), json_script(preloaded, "preloaded")
    return HttpResponse("".join([start, *own, end, rest]))


@functools.lru_cache(maxsize=64)
def _common_part(
    site: ShellSite, preview: Preview, origin: str, path: str, unread: bool, language: str
) -> tuple[str, str, str]:
    """Renders the page around a reader's own data. `language` keeps each one's page apart."""
    page = site.render(preview=preview, origin=origin, path=path, unread=unread)
    return page.rpartition("</body>")
