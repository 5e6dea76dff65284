"""The same gate, before every socket."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from channels.routing import URLRouter
from django.conf import settings
from django.urls import URLPattern, path

from snowberry.club.gate import may_visit, members_only
from snowberry.platform.api.errors import DATABASE_TROUBLE
from snowberry.platform.sockets.consumer import TRY_AGAIN_LATER, Consumer
from snowberry.platform.sockets.frames import PONG
from snowberry.platform.sockets.threads import READING, on
from snowberry.players.consumers import PlayerConsumer, player_from
from snowberry.players.models import Player

SIGNED_OUT = 4401


def behind_gate(patterns: Iterable[URLPattern]) -> Any:
    """Returns the ASGI application that serves these sockets."""
    routes: list[Any] = [path(str(each.pattern), _guarded(each)) for each in patterns]
    return URLRouter(routes)


def _guarded(pattern: URLPattern) -> Callable[..., Any]:
    callback: Any = pattern.callback
    serve: Callable[..., Awaitable[None]] = callback
    route = f"SOCKET {pattern.pattern}"
    follows_its_sign_in = issubclass(callback.consumer_class, PlayerConsumer)

    async def guarded(scope: Any, receive: Any, send: Any) -> None:
        if not settings.SNOWBERRY.members_only:
            return await serve(scope, receive, send)
        caller = _Caller(route, scope)
        try:
            may_pass = await on(READING, caller.may_pass)
        except DATABASE_TROUBLE as error:
            return await _Refused(error)(scope, receive, send)
        if not may_pass:
            return await _Refused()(scope, receive, send)
        if caller.is_member and follows_its_sign_in:
            return await serve(scope, receive, send)
        return await serve(scope, receive, _WhileAdmitted(caller, send))

    return guarded


class _Caller:
    player: Player | None = None

    def __init__(self, route: str, scope: Any) -> None:
        self._route, self._parts = route, scope["url_route"]["kwargs"]
        self._cookies = dict(scope["headers"]).get(b"cookie", b"").decode("latin-1")

    @property
    def is_member(self) -> bool:
        return self.player is not None and not self.player.is_guest

    def may_pass(self) -> bool:
        self.player = player_from(self._cookies)
        return self.is_member or may_visit(self._route, self._parts, lambda: self.player)


class _Refused(Consumer):
    def __init__(self, error: Exception | None = None) -> None:
        super().__init__()
        self._error = error

    async def admit(self) -> None:
        raise self._error or members_only(401)


class _WhileAdmitted:
    """Asks the gate again before each frame, and closes the socket in place of a refused one."""

    def __init__(self, caller: _Caller, send: Any) -> None:
        self._caller, self._send = caller, send
        self._in_order = asyncio.Lock()
        self._is_closed = False

    async def __call__(self, message: dict[str, Any]) -> None:
        async with self._in_order:
            if self._is_closed:
                return
            tells = message["type"] == "websocket.send" and message.get("text") != PONG
            if tells and (code := await self._close_code()):
                message = {"type": "websocket.close", "code": code}
            self._is_closed = message["type"] == "websocket.close"
            await self._send(message)

    async def _close_code(self) -> int | None:
        try:
            return None if await on(READING, self._caller.may_pass) else SIGNED_OUT
        except DATABASE_TROUBLE:
            return TRY_AGAIN_LATER
