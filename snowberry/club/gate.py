"""The gate of a site for members. It refuses all that `strangers` does not list."""

from collections.abc import Callable, Mapping
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from snowberry.club import strangers
from snowberry.club.invitations.holding import may_sign_up
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.cookies import guest_of
from snowberry.players.models import Player
from snowberry.races import visitors


class Gate(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        if not settings.SNOWBERRY.members_only or _may_pass(request):
            return None
        if request.path.startswith("/api/"):
            return JsonResponse(members_only(403).body, status=403)
        get_token(request)  # A program gets this cookie from `GET /`, to sign in with.
        response = redirect_to_login(request.get_full_path())
        add_never_cache_headers(response)
        return response


def members_only(status: int) -> Refusal:
    """Its code is the one on which every client keeps its unsent moves."""
    detail = t("This site is for its members. Sign in first.")
    return Refusal(status, "signed_out", detail, members_only=True)


def _may_pass(request: HttpRequest) -> bool:
    found = request.resolver_match
    assert found
    # The name has its namespace, so that no page of the admin's can pass for one of ours.
    if found.view_name in strangers.OPEN_PAGES or request.user.is_authenticated:
        return True
    if found.view_name in strangers.SIGN_UP_PAGES and may_sign_up(request):
        return True
    method = "GET" if request.method == "HEAD" else request.method
    parts = found.kwargs or {"id": request.GET.get("race", "")}
    return may_visit(f"{method} {found.route}", parts, lambda: guest_of(request))


def may_visit(route: str, parts: Mapping[str, Any], guest: Callable[[], Player | None]) -> bool:
    """Says whether a route serves a race that lets visitors in, or the guest's game of one."""
    if route not in strangers.VISITORS_ROUTES:
        return False
    if "game_id" in parts:
        return visitors.may_play(guest(), parts["game_id"])
    try:
        race_id = parts.get("race_id") or UUID(parts["id"])
    except ValueError:
        return False
    return visitors.may_see(race_id)
