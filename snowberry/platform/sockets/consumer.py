"""The base of every socket: who may connect, how frames are read, and how errors are told."""

import contextlib
import contextvars
import json
import logging
from collections.abc import Callable
from typing import Any, cast

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import HttpResponse, QueryDict
from django.http.request import split_domain_port, validate_host
from django.urls import URLPattern, path
from django.utils import translation
from prometheus_client import Gauge

from snowberry.platform.api.errors import Refusal, as_refusal
from snowberry.platform.api.rates import FrameAllowance
from snowberry.platform.api.shapes import MOST_BYTES, Shape
from snowberry.platform.languages import language_for, switch_to
from snowberry.platform.sockets.frames import PONG
from snowberry.platform.sockets.groups import Message
from snowberry.platform.sockets.hub import Listener, hub
from snowberry.platform.wording import t

log = logging.getLogger(__name__)

OPEN_SOCKETS = Gauge("snowberry_sockets", "Open sockets")
TRY_AGAIN_LATER = 1013


class _Typed(Shape):
    type: str


class Consumer(AsyncWebsocketConsumer):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Replaces Channels' own loop, which for each message starts a task and visits a shared
        # thread. Nor does a socket join the channel layer: the hub does, for the whole process.
        self.scope, self.base_send = scope, send
        self.headers = {name.decode("latin-1"): v.decode("latin-1") for name, v in scope["headers"]}
        self.route: dict[str, Any] = scope["url_route"]["kwargs"]
        accepted, cookies = self.headers.get("accept-language", ""), self.headers.get("cookie", "")
        translation.activate(language_for(accepted, cookies))
        # Not every browser sends that header for a socket, so a page names its own language.
        switch_to(QueryDict(scope["query_string"]).get("language"))
        self.on_close = contextlib.ExitStack()
        self._allowance = FrameAllowance()
        self._is_closed = False
        with self.on_close, OPEN_SOCKETS.track_inprogress():
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.connect":
                    await self._connect()
                elif not self._is_closed:
                    await self._read(message.get("text"))
            self._is_closed = True

    @classmethod
    def at(cls, route: str) -> URLPattern:
        return path(route, cast(Callable[..., HttpResponse], cls.as_asgi()))

    async def admit(self) -> None:
        """Raises a `Refusal` for someone who may not connect."""

    async def begin(self) -> None:
        """Sends what a new socket should know."""

    async def on_frame(self, frame_type: str, text: str, /) -> None:
        """Frames of unknown types are ignored, so that newer clients can talk to this server."""

    async def listen(self, topic: str, listener: Listener) -> None:
        # It is called by whoever pushes, and must not speak that sender's language.
        own = contextvars.copy_context()

        def as_this_socket(message: Message) -> None:
            own.run(listener, message)

        self.on_close.callback(hub().forget, topic, as_this_socket)
        hub().listen(topic, as_this_socket)
        await hub().until_heard([topic])

    async def say(self, text: str) -> None:
        if not self._is_closed:
            # The peer can leave between any two awaits.
            with contextlib.suppress(OSError, RuntimeError):
                await self.send(text)

    async def refuse(self, error: Exception, *, close: bool = False) -> None:
        refusal = as_refusal(error)
        if refusal is None:
            log.error("A socket failed.", exc_info=error)
            refusal = Refusal(500, "server_error", t("Something went wrong on the server."))
        await self.say(json.dumps({"type": "error", **refusal.body}))
        if (close or refusal.status in (401, 404)) and not self._is_closed:
            self._is_closed = True
            with contextlib.suppress(OSError, RuntimeError):
                await self.close(
                    TRY_AGAIN_LATER if refusal.status >= 500 else 4000 + refusal.status
                )

    async def _connect(self) -> None:
        if not self._is_from_our_pages():
            await self.close()
            return
        try:
            await self.admit()
        except Exception as error:
            # Accepted first, since a browser cannot read why a handshake failed.
            await self.accept()
            await self.refuse(error, close=True)
            return
        await self.accept()
        try:
            await self.begin()
        except Exception as error:
            await self.refuse(error, close=True)

    async def _read(self, text: str | None) -> None:
        try:
            self._allowance.spend()
            if text is None:
                raise Refusal(400, "invalid", t("Frames are JSON text, not binary."))
            if len(text.encode()) > MOST_BYTES:
                detail = t("A frame is at most {size} KB.", size=MOST_BYTES // 1024)
                raise Refusal(413, "too_large", detail)
            frame_type = _Typed.model_validate_json(text).type
            if frame_type == "ping":
                await self.say(PONG)
            else:
                await self.on_frame(frame_type, text)
        except Exception as error:
            await self.refuse(error)

    def _is_from_our_pages(self) -> bool:
        """Browsers always send an origin, port included. Programs need not."""
        host, origin = self.headers.get("host", "").lower(), self.headers.get("origin")
        if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
            return False
        plain = [] if settings.SNOWBERRY.secure else [f"http://{host}"]
        return origin is None or origin in [
            *settings.CSRF_TRUSTED_ORIGINS,
            f"https://{host}",
            *plain,
        ]


class NowhereConsumer(Consumer):
    async def admit(self) -> None:
        raise Refusal(404, "not_found", t("There is no socket at this address."))
