"""Keeping an answer that is the same for everyone, as a caching proxy would."""

import asyncio
from typing import Any

from snowberry.hosting.bridge import Message, Receive, Send

PATHS = ("/service-worker.js",)
"""A browser asks for this after every page."""
KEPT_SECONDS = 5
SHARED = f"public, max-age=0, s-maxage={KEPT_SECONDS}"
"""A view allows it by giving this as its `Cache-Control`."""

_TELLING = (b"host", b"x-forwarded-proto")
"""Django refuses or redirects a request for what these headers say."""


def _is_for_all(headers: dict[bytes, bytes]) -> bool:
    """Django's middleware may add a cookie, as it does to replace a malformed one."""
    return headers.get(b"Cache-Control") == SHARED.encode() and b"Set-Cookie" not in headers


class SharedAnswers:
    def __init__(self, site: Any) -> None:
        self._site = site
        self._kept: dict[tuple[object, ...], asyncio.Future[list[Message]]] = {}
        """An answer is here from when it is asked for, since in a rush that takes seconds."""

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["method"] != "GET" or scope["path"] not in PATHS:
            await self._site(scope, receive, send)
            return
        told = (header for header in scope["headers"] if header[0] in _TELLING)
        key = scope["path"], scope["query_string"], *told
        if key in self._kept:
            answer = await asyncio.shield(self._kept[key]) or await self._ask(scope, receive)
        else:
            answer = await self._ask_for_all(key, scope, receive)
        for message in answer:
            await send(message)

    async def _ask_for_all(
        self, key: tuple[object, ...], scope: dict[str, Any], receive: Receive
    ) -> list[Message]:
        """Those who wait for it are given nothing if the answer is not to be shared."""
        loop, shared = asyncio.get_running_loop(), list[Message]()
        kept = self._kept[key] = loop.create_future()
        try:
            answer = await self._ask(scope, receive)
            if answer and _is_for_all(dict(answer[0]["headers"])):
                shared = answer
            return answer
        finally:
            kept.set_result(shared)
            loop.call_later(KEPT_SECONDS, self._kept.pop, key)

    async def _ask(self, scope: dict[str, Any], receive: Receive) -> list[Message]:
        answer = []

        async def note(message: Message) -> None:
            answer.append(message)

        await self._site(scope, receive, note)
        return answer
