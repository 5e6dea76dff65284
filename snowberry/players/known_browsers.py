"""Telling one browser from another, and which accounts it has been signed in to.

A cookie holds a mark for each of those accounts. A mark names nobody and signs nobody in. It only
keeps the browser's tries at that account's password apart from a stranger's.
"""

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.crypto import constant_time_compare, salted_hmac

from snowberry.players.models import Player

COOKIE = f"known_{salted_hmac('known browser cookie', '').hexdigest()[:8]}"
"""Its name is this site's own, since all sites on a host name share their cookies."""
MOST_MARKS = 20
_TO_SEND = "snowberry.known_browser"


def browser_of(request: HttpRequest) -> str:
    """Returns a hash that is the same for one browser, until a sign-in changes its CSRF token."""
    get_token(request)  # A request that was spared the CSRF check has none yet.
    return salted_hmac("browser", request.META["CSRF_COOKIE"]).hexdigest()


def was_signed_in(request: HttpRequest, player: Player | None) -> bool:
    if player is None:
        return False
    own = _mark_of(player)
    return any(constant_time_compare(mark, own) for mark in _marks(request))


def remember(request: HttpRequest, player: Player) -> None:
    marks = list(dict.fromkeys([_mark_of(player), *_marks(request)]))
    request.META[_TO_SEND] = ".".join(marks[:MOST_MARKS])


def cookie_to_send(request: HttpRequest) -> str | None:
    value: str | None = request.META.get(_TO_SEND)
    return value


def _marks(request: HttpRequest) -> list[str]:
    sent = request.META.get(_TO_SEND) or request.COOKIES.get(COOKIE, "")
    return [mark for mark in sent.split(".") if mark.isascii() and mark.isalnum()]


def _mark_of(player: Player) -> str:
    # The date is part of it, since an id can be given out again after a restore.
    account = f"{player.pk} {player.date_joined.timestamp()}"
    return salted_hmac("known browser", account).hexdigest()[:20]
