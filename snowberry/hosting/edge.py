"""What happens to a request before it is given a thread."""

import ipaddress
import json
from typing import Any

from django.conf import settings
from django.utils import timezone, translation

from snowberry.hosting.bridge import Bridge, environ_of
from snowberry.platform.api.shapes import MOST_BYTES
from snowberry.platform.languages import language_for
from snowberry.platform.sockets.hub import hub
from snowberry.platform.wording import t


class Edge:
    """Reads the whole body, so that a slow sender holds no thread, and finds who sent it."""

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        hub()  # From the first request on, this process's pushes leave through its loop.
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] != "http.request":
                return
            body, more = body + message.get("body", b""), message.get("more_body", False)
            if len(body) > MOST_BYTES:
                await _refuse_as_too_large(environ_of(scope, b""), send)
                return
        environ = environ_of(scope, body)
        # A ranked clock must not count the wait for a turn, nor stop before the moves are here.
        environ["snowberry.arrived_at"] = timezone.now()
        environ["REMOTE_ADDR"] = client_address(
            peer=scope["client"][0] if scope["client"] else "",
            forwarded_for=environ.get("HTTP_X_FORWARDED_FOR", ""),
            proxies=settings.SNOWBERRY.proxies,
        )
        await self._bridge.answer(environ, receive, send)


async def _refuse_as_too_large(environ: dict[str, Any], send: Any) -> None:
    language = language_for(environ.get("HTTP_ACCEPT_LANGUAGE", ""), environ.get("HTTP_COOKIE", ""))
    with translation.override(language):
        detail = t("A request is at most {size} KB.", size=MOST_BYTES // 1024)
    headers = [(b"content-type", b"application/json")]
    body = json.dumps({"code": "too_large", "detail": detail}).encode()
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def client_address(peer: str, forwarded_for: str, proxies: int) -> str:
    """Returns the address that our outermost proxy saw. Earlier ones are the client's own claim."""
    hops = [*(hop.strip() for hop in forwarded_for.split(",") if hop.strip()), peer]
    try:
        address = ipaddress.ip_address(hops[max(len(hops) - 1 - proxies, 0)])
    except ValueError:
        return peer
    if isinstance(address, ipaddress.IPv6Address):
        # One household has a whole /64 to pick from.
        network = ipaddress.IPv6Address(int(address) >> 64 << 64)
        return str(address.ipv4_mapped or network)
    return str(address)
