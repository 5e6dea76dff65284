"""Running Django's WSGI handler on a fixed number of threads, under an ASGI server.

Django's own ASGI handler starts a thread for each request, and hops to it for each middleware.
The general adapters hop four times a request. Here an ordinary answer goes there and back once,
and the fixed pool bounds the database connections however many players arrive.
"""

import asyncio
import contextlib
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.core.handlers.wsgi import WSGIHandler

PIECE_BYTES = 64 * 1024
TURN_SECONDS = 0.05
"""Requests take turns, and only one that runs longer than this lets the next start beside it.

Python runs one thread at a time, so more would finish no sooner, and each would take a share of
the interpreter from the loop. This way a rush delays those arriving, and not those playing.
"""

Message = dict[str, Any]


def environ_of(scope: dict[str, Any], body: bytes) -> dict[str, Any]:
    environ: dict[str, Any] = {}
    for name, value in scope["headers"]:
        # WSGI cannot tell `X_Forwarded_Proto` from `X-Forwarded-Proto`, so the first is dropped.
        if b"_" not in name:
            key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
            text, joint = value.decode("latin-1"), "; " if name == b"cookie" else ","
            environ[key] = environ[key] + joint + text if key in environ else text
    host, port = scope["server"]
    return environ | {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("ascii", "ignore"),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
    }


class Bridge:
    def __init__(self, site: WSGIHandler, threads: int) -> None:
        self._site = site
        self._threads = ThreadPoolExecutor(threads, "http")
        self._turn = asyncio.Lock()

    async def answer(self, environ: dict[str, Any], send: Any) -> None:
        loop = asyncio.get_running_loop()
        # Unbounded, so that a slow reader never holds a thread.
        early: asyncio.Queue[list[Message] | None] = asyncio.Queue()

        def hand_over(messages: list[Message]) -> None:
            loop.call_soon_threadsafe(early.put_nowait, messages)

        async with self._turn:
            rest = loop.run_in_executor(self._threads, self._run, environ, hand_over)
            await asyncio.wait([rest], timeout=TURN_SECONDS)
        rest.add_done_callback(lambda _: early.put_nowait(None))
        while messages := await early.get():
            for message in messages:
                await send(message)
        for message in rest.result():
            await send(message)

    def _run(self, environ: Any, hand_over: Callable[[list[Message]], None]) -> list[Message]:
        """Hands a long answer over in pieces as it is written, and returns what is left."""
        start: list[Message] = []

        def start_response(status: str, headers: list[tuple[str, str]], _: Any = None) -> Any:
            pairs = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
            start.append(
                {"type": "http.response.start", "status": int(status[:3]), "headers": pairs}
            )

        piece = bytearray()
        with contextlib.closing(self._site(environ, start_response)) as response:
            for chunk in response:
                piece += chunk
                if len(piece) >= PIECE_BYTES:
                    hand_over([*start, _body(piece, more=True)])
                    start.clear()
                    piece.clear()
        return [*start, _body(piece, more=False)]


def _body(piece: bytearray, *, more: bool) -> Message:
    return {"type": "http.response.body", "body": bytes(piece), "more_body": more}
