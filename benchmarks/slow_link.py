"""A phone's connection, as a relay on loopback.

Chromium's own throttle leaves out the service worker's requests, and the handshake of each new
connection. Here all that the browser sends and fetches shares one link.
"""

import asyncio
import contextlib
import time
from collections.abc import Iterator
from urllib.parse import urlsplit

from anyio.from_thread import start_blocking_portal

BITS_A_SECOND = 1_600_000
ROUND_TRIP_SECONDS = 0.15
PACKET_BYTES = 1460


class Direction:
    """One way of the link. Connections take turns on it, a packet at a time."""

    free_at = 0.0

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with contextlib.suppress(ConnectionError):
            while packet := await source.read(PACKET_BYTES):
                begins = max(self.free_at, time.monotonic())
                self.free_at = begins + 8 * len(packet) / BITS_A_SECOND
                loop.call_at(self.free_at + ROUND_TRIP_SECONDS / 2, _deliver, packet, sink)
                # Until its turn begins, so that a late wake-up does not leave the link idle.
                await asyncio.sleep(begins - time.monotonic())
        loop.call_at(max(self.free_at, time.monotonic()) + ROUND_TRIP_SECONDS, sink.close)


def _deliver(packet: bytes, sink: asyncio.StreamWriter) -> None:
    if not sink.is_closing():
        sink.write(packet)


@contextlib.contextmanager
def slow_link(url: str) -> Iterator[str]:
    """Gives an address that leads to `url` over the link."""
    site, up, down = urlsplit(url), Direction(), Direction()

    async def connect(from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        from_site, to_site = await asyncio.open_connection(site.hostname, site.port)
        with contextlib.suppress(asyncio.CancelledError):  # The link has been taken down.
            await asyncio.gather(up.carry(from_browser, to_site), down.carry(from_site, to_browser))

    with start_blocking_portal() as portal:
        server = portal.call(asyncio.start_server, connect, "127.0.0.1")
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        portal.call(server.close)
