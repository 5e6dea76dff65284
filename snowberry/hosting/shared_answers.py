"""Keeping an answer that is the same for everyone, as a caching proxy would."""

import time
from typing import Any

from snowberry.hosting.bridge import Message, Receive, Send

PATHS = ("/service-worker.js",)
"""A browser asks for this after every page."""
KEPT_SECONDS = 5
SHARED = f"public, max-age=0, s-maxage={KEPT_SECONDS}"
"""A view allows it by giving this as its `Cache-Control`."""

_TELLING = (b"host", b"x-forwarded-proto")
"""Django refuses or redirects a request for what these headers say."""


class SharedAnswers:
    def __init__(self, site: Any) -> None:
        self._site = site
        self._kept: dict[tuple[object, ...], list[Message]] = {}
        self._stale_at = 0.0

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["method"] != "GET" or scope["path"] not in PATHS:
            await self._site(scope, receive, send)
            return
        if time.monotonic() >= self._stale_at:
            self._kept, self._stale_at = {}, time.monotonic() + KEPT_SECONDS
        told = (header for header in scope["headers"] if header[0] in _TELLING)
        kept, key = self._kept, (scope["path"], scope["query_string"], *told)
        answer = kept.get(key) or await self._ask(scope, receive)
        if answer and (b"Cache-Control", SHARED.encode()) in answer[0]["headers"]:
            kept[key] = answer
        for message in answer:
            await send(message)

    async def _ask(self, scope: dict[str, Any], receive: Receive) -> list[Message]:
        answer = []

        async def note(message: Message) -> None:
            answer.append(message)

        await self._site(scope, receive, note)
        return answer
