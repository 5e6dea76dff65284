"""Who may use the host's pages."""

import functools
from collections.abc import Callable
from typing import Any, cast
from urllib.parse import urlsplit

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import never_cache

from snowberry.entry import staff
from snowberry.players.models import Player

View = Callable[..., HttpResponseBase]


def host_required(view: View) -> View:
    @functools.wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not host_of(request).is_superuser:
            raise PermissionDenied
        return staff.detour(request, _page_of(request)) or view(request, *args, **kwargs)

    return never_cache(login_required(guarded))


def _page_of(request: HttpRequest) -> str:
    """Returns the page to come back to. A form's own address may take nothing but a POST."""
    if request.method == "GET":
        return request.get_full_path()
    sent_from = urlsplit(request.headers.get("Referer", "")).path
    return sent_from if sent_from.startswith("/host/") else "/host/"


def host_of(request: HttpRequest) -> Player:
    """Returns the account that is signed in, on a page that has `host_required`."""
    return cast(Player, request.user)
