"""Noticing a proxy that is set up wrongly, and saying so in the log and on the health page.

Anyone can send any header. So nothing that a request holds is repeated, a fault is forgotten soon
after its last sign, and the signs are those that a stranger cannot give through a sound proxy.
"""

import asyncio
import enum
import ipaddress
import logging
import time
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.cache import cache, caches
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import add_never_cache_headers

from snowberry.hosting.middleware import FOR_MACHINES, Handler
from snowberry.platform.languages import language_for
from snowberry.platform.wording import phrase, t

log = logging.getLogger(__name__)

REMEMBERED_SECONDS = 15 * 60
LOGGED_EVERY_SECONDS = 60 * 60
_NOTED_EVERY_SECONDS = 10
_REDIRECTED = "sent_to_https"
_SOCKET_OPENED_AT = "proxy:socket_opened_at"
"""This is in the shared cache, since a page's requests and its socket may reach different hosts."""


class Fault(enum.Enum):
    URL = phrase(
        "Requests seem to come through a proxy, and SNOWBERRY_URL is not its address, so players "
        "may be unable to deal or sign in. Set it to the address that they use."
    )
    PROTO = phrase(
        "Requests come without X-Forwarded-Proto: https, so they are sent to HTTPS again and "
        "again. Make the proxy set that header."
    )
    FOR = phrase(
        "Requests come without an X-Forwarded-For from each proxy, so everyone shares one rate "
        "limit. Make the proxy set that header, or correct SNOWBERRY_PROXIES."
    )
    UNCOUNTED = phrase(
        "Requests seem to come through a proxy, and SNOWBERRY_PROXIES is 0, so everyone shares "
        "one rate limit. If you have a proxy, set it to 1."
    )
    SOCKETS = phrase(
        "WebSockets do not get through, so live pages update slowly. Make the proxy pass the "
        "Upgrade and Connection headers for /ws/."
    )


def recent_faults() -> list[Fault]:
    """A socket that has opened since disproves that none gets through."""
    seen_at = {fault: cache.get(f"proxy:{fault.name}") for fault in Fault}
    socket_opened_at = cache.get(_SOCKET_OPENED_AT, 0)
    return [
        fault
        for fault, moment in seen_at.items()
        if moment and not (fault is Fault.SOCKETS and moment <= socket_opened_at)
    ]


def watch(handler: Handler) -> Handler:
    """This middleware comes first, since the next one answers a request that is not secure."""

    def watched(request: HttpRequest) -> HttpResponse:
        if request.path in FOR_MACHINES:
            return handler(request)
        for fault in _faults_of(request):
            _note(fault)
        if settings.SNOWBERRY.secure and not request.is_secure():
            return _redirect_once(request, handler)
        return handler(request)

    return watched


def watch_sockets(application: Any) -> Any:
    async def watched(scope: Any, receive: Any, send: Any) -> None:
        if caches["process"].add(f"{_SOCKET_OPENED_AT}:noted", True, _NOTED_EVERY_SECONDS):
            # A silent Redis would hold up the loop.
            asyncio.get_running_loop().run_in_executor(None, _note_socket)
        await application(scope, receive, send)

    return watched


def _note_socket() -> None:
    cache.set(_SOCKET_OPENED_AT, time.time(), REMEMBERED_SECONDS)


def _faults_of(request: HttpRequest) -> Iterator[Fault]:
    config, headers = settings.SNOWBERRY, request.META
    proto, hops = headers.get("HTTP_X_FORWARDED_PROTO"), headers.get("HTTP_X_FORWARDED_FOR")
    if config.secure and not proto:
        yield Fault.PROTO
    if (len(hops.split(",")) if hops else 0) < config.proxies:
        yield Fault.FOR
    if not config.secure and (proto or hops or _was_sent_elsewhere(request)) and _is_near(request):
        if not config.url or proto == "https":
            yield Fault.URL
        elif hops and not config.proxies:
            yield Fault.UNCOUNTED
    # A proxy either passes the handshake on as a plain request, or stops it and the page says so.
    # One page's word counts for nothing while the sockets of others open.
    if request.path.startswith("/ws/") or (
        "HTTP_SNOWBERRY_POLLING" in headers and not cache.get(_SOCKET_OPENED_AT)
    ):
        yield Fault.SOCKETS


def _was_sent_elsewhere(request: HttpRequest) -> bool:
    """Says whether one of our own pages sent this to another address than the one it came to."""
    headers = request.META
    return (
        headers.get("HTTP_ORIGIN") not in (None, "null", f"http://{headers.get('HTTP_HOST')}")
        and headers.get("HTTP_SEC_FETCH_SITE", "same-origin") == "same-origin"
        and settings.CSRF_COOKIE_NAME in request.COOKIES
    )


def _is_near(request: HttpRequest) -> bool:
    """A proxy stands on this machine or its network. From further away, its headers are forged."""
    if settings.SNOWBERRY.proxies:
        return True
    try:
        return not ipaddress.ip_address(request.META["REMOTE_ADDR"]).is_global
    except ValueError:
        return False


def _note(fault: Fault) -> None:
    own = caches["process"]
    if own.add(f"proxy:noted:{fault.name}", True, _NOTED_EVERY_SECONDS):
        cache.set(f"proxy:{fault.name}", time.time(), REMEMBERED_SECONDS)
        if own.add(f"proxy:logged:{fault.name}", True, LOGGED_EVERY_SECONDS):
            log.warning("%s", fault.value)


def _redirect_once(request: HttpRequest, redirect: Handler) -> HttpResponse:
    """A browser sends a secure cookie only over HTTPS, so one that comes back shows a loop."""
    if _REDIRECTED in request.COOKIES:
        with translation.override(language_for(request.headers.get("Accept-Language", ""), "")):
            # It is plain text, since a page's styles would go round the same loop.
            text = t(Fault.PROTO.value)
        response = HttpResponse(text, "text/plain; charset=utf-8", status=400)
    else:
        response = redirect(request)
        response.set_cookie(_REDIRECTED, "1", max_age=5, secure=True, httponly=True)
    add_never_cache_headers(response)
    return response
