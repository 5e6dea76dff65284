"""Running Django's WSGI handler on a fixed number of threads, under an ASGI server.

Django's own ASGI handler starts a thread for each request, and a fixed pool bounds the database
connections however many players arrive. A general adapter, such as a2wsgi, has the pool and costs
no more. But it runs every thread at once, which delays moves in a rush, and it leaves a download
on its thread to the end, even if its client has left.
"""

import asyncio
import contextlib
import io
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from django.core.handlers.wsgi import WSGIHandler
from django.http import FileResponse, StreamingHttpResponse

from snowberry.platform.distance import Threads, is_far
from snowberry.platform.pacing import EACH_ADDRESS, EACH_SENDER, Bill

PIECE_SECONDS = 0.005
"""A download is made for this long in each turn, on whichever thread is free."""
TURN_SECONDS = 0.05
"""Requests take turns, and only one that runs longer than this lets the next start beside it.

Python runs one thread at a time, so more would finish no sooner, and each would take a share of
the interpreter from the loop. This way a rush delays those arriving, and not those playing.
"""
FAR_TURN_SECONDS = 0.005
"""Far from the database a request mostly waits, so its turn is only as long as it computes."""
HEALTH_PATH = "/healthz"

T = TypeVar("T")
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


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


class _Answer(NamedTuple):
    start: Message
    body: bytes | StreamingHttpResponse
    """The body is either whole or a download that is still to be made."""


class Bridge:
    def __init__(self, site: WSGIHandler, threads: int) -> None:
        self._site = site
        self._threads = Threads(threads, "http")
        self._overrunning: set[asyncio.Future[Any]] = set()
        self._turn = asyncio.Lock()
        self._download_turn = asyncio.Lock()

    async def answer(self, environ: dict[str, Any], receive: Receive, send: Send) -> None:
        bill, address = Bill(), environ.get("REMOTE_ADDR")
        sender = address, environ.get("HTTP_COOKIE")
        run = self._start if _is_from_a_balancer(environ) else self._in_turn
        async with EACH_SENDER.turn(sender, bill), EACH_ADDRESS.turn(address, bill):
            start, body = await run(bill.run, self._run, environ)
        if isinstance(body, bytes):
            await send(start)
            await send(_body(body, more=False))
            return
        # The request has been read, so all that can still come is word that its client has left.
        left = asyncio.ensure_future(receive())
        try:
            await send(start)
            chunks = iter(body)
            while piece := await self._next_piece(chunks, left):
                await send(_body(piece, more=True))  # A slow reader waits here, holding nothing.
            if not left.done():
                await send(_body(b"", more=False))
        finally:
            left.cancel()
            await self._in_turn(body.close)

    async def _next_piece(self, chunks: Iterator[bytes], left: asyncio.Future[Message]) -> bytes:
        # However many downloads there are, they have one place in the queue and half of the time.
        async with self._download_turn:
            await asyncio.sleep(PIECE_SECONDS)
            return b"" if left.done() else await self._in_turn(_piece, chunks)

    async def _in_turn(self, work: Callable[..., T], *args: Any) -> T:
        async with self._turn:
            # The queue stays here, and not before the threads, where a health check would join it.
            while len(self._overrunning) >= self._threads.count:
                await asyncio.wait(self._overrunning, return_when=asyncio.FIRST_COMPLETED)
            result = self._start(work, *args)
            await asyncio.wait([result], timeout=FAR_TURN_SECONDS if is_far() else TURN_SECONDS)
            if not result.done():
                self._overrunning.add(result)
                result.add_done_callback(self._overrunning.discard)
        return await result

    def _start(self, work: Callable[..., T], *args: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *args)

    def _run(self, environ: Any) -> _Answer:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], _: Any = None) -> Any:
            pairs = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
            start.update(status=int(status[:3]), headers=pairs)

        response = self._site(environ, start_response)
        if isinstance(response, StreamingHttpResponse) and not isinstance(response, FileResponse):
            return _Answer(start, response)
        with contextlib.closing(response):
            return _Answer(start, b"".join(response))


def _is_from_a_balancer(environ: dict[str, Any]) -> bool:
    """Its health check skips the queue. Otherwise a rush would have it drop every host at once."""
    return environ.get("PATH_INFO") == HEALTH_PATH and "HTTP_X_FORWARDED_FOR" not in environ


def _piece(chunks: Iterator[bytes]) -> bytes:
    """Returns a download's next piece, which is empty once the download is over."""
    piece, until = bytearray(), time.monotonic() + PIECE_SECONDS
    for chunk in chunks:
        piece += chunk
        if piece and time.monotonic() >= until:
            break
    return bytes(piece)


def _body(piece: bytes, *, more: bool) -> Message:
    return {"type": "http.response.body", "body": piece, "more_body": more}
