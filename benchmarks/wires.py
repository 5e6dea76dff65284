"""The lightest clients that will do, since a load generator shares its cores with the server."""

import asyncio
import json
import math
import re
import time
import zlib
from collections.abc import Callable

from picows import WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

CSRF = "a" * 32
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_EXTENSIONS = "Sec-WebSocket-Extensions"
_PONG = b'{"type":"pong"}'
_FLUSH_MARK = b"\x00\x00\xff\xff"
_PACKET_BYTES, _HEADER_BYTES = 1400, 78
"""What one packet carries, and what IP, TCP, TLS and the WebSocket add to it."""


def cookie_of(session: str, language: str = "en") -> str:
    return f"sessionid={session}; csrftoken={CSRF}; language={language}"


class Http:
    """One kept-alive connection, as a browser has."""

    def __init__(self, url: str, cookie: str) -> None:
        self._host, self._port = url.removeprefix("http://").split(":")
        self._headers = f"Host: {self._host}\r\nCookie: {cookie}\r\nX-CSRFToken: {CSRF}\r\n"

    async def __aenter__(self) -> "Http":
        self._reader, self._writer = await asyncio.open_connection(self._host, self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def ask(self, method: str, path: str, takes: object = None) -> bytes:
        text = "" if takes is None else json.dumps(takes)
        length = f"Content-Length: {len(text)}\r\n" if text else ""
        self._writer.write(
            f"{method} {path} HTTP/1.1\r\n{self._headers}{length}\r\n{text}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        body = await self._reader.readexactly(int(_LENGTH.findall(head)[0]))
        assert head.startswith(b"HTTP/1.1 2"), body
        return body


class Socket(WSListener):
    """Hands each text frame to `hear`, and an empty one when the connection ends.

    Like a page, it offers compression, uses that if it is agreed, and pings a quiet socket.
    """

    quiet_seconds = 4.0

    def __init__(
        self, url: str, path: str, hear: Callable[[bytes], None], cookie: str = ""
    ) -> None:
        self._address = f"ws{url.removeprefix('http')}/ws/v1/{path}"
        self._hear, self._cookie = hear, cookie
        self._inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        self._heard_at = time.monotonic()
        self.wire_bytes = 0
        """What its frames would have taken on a network."""

    async def __aenter__(self) -> "Socket":
        self._transport, _ = await ws_connect(
            lambda: self,
            self._address,
            extra_headers={"Cookie": self._cookie, _EXTENSIONS: "permessage-deflate"},
            websocket_handshake_timeout=30,
        )
        self._pinging = asyncio.create_task(self._ping_when_quiet())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._pinging.cancel()
        self._transport.send_close(WSCloseCode.OK)
        self._transport.disconnect()

    def send(self, frame: object) -> None:
        text = json.dumps(frame).encode()
        if is_compressed := _EXTENSIONS in self._transport.response.headers:
            compressor = zlib.compressobj(wbits=-9, memLevel=1)
            text = compressor.compress(text) + compressor.flush(zlib.Z_SYNC_FLUSH)
            text = text.removesuffix(_FLUSH_MARK)
        self._transport.send(WSMsgType.TEXT, text, rsv1=is_compressed)

    async def _ping_when_quiet(self) -> None:
        while True:
            await asyncio.sleep(self._heard_at + self.quiet_seconds - time.monotonic())
            if time.monotonic() >= self._heard_at + self.quiet_seconds:
                self._heard_at = time.monotonic()
                self.send({"type": "ping"})

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            text, self._heard_at = frame.get_payload_as_bytes(), time.monotonic()
            self.wire_bytes += len(text) + math.ceil(len(text) / _PACKET_BYTES) * _HEADER_BYTES
            if text != _PONG:
                self._hear(self._inflater.decompress(text + _FLUSH_MARK) if frame.rsv1 else text)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._hear(b"")
