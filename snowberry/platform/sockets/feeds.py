"""A view that many sockets watch: read once for all of them, at most once a second."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import NamedTuple

from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.consumer import Consumer
from snowberry.platform.sockets.hub import Message, hub, spawn
from snowberry.platform.sockets.threads import READING, on

log = logging.getLogger(__name__)

PAUSE_SECONDS = 1.0
TOLD_AT_ONCE = 25
POLL_SECONDS = 5.0
"""Covers pushes that were lost while Redis was away."""

MINOR = {"minor": True}
"""A push that is not worth a frame for each of a crowd, which learns of it at the next poll."""


class Snapshot(NamedTuple):
    text: str
    audience: frozenset[int] | None = None
    """The players who may see it, or None for everyone."""
    personal: Mapping[int, str] = {}
    """What some players get in place of `text`."""


Show = Callable[[Snapshot], Awaitable[None]]


class _Watcher:
    """Sends the newest snapshot only, so that a slow socket delays nobody and piles up nothing."""

    def __init__(self, consumer: Consumer, show: Show) -> None:
        self.consumer, self._show = consumer, show
        self._offered: Snapshot | None = None
        self._next: Snapshot | None = None
        self._is_sending = False

    def offer(self, snapshot: Snapshot) -> None:
        if snapshot is self._offered:
            return
        self._next = self._offered = snapshot
        if not self._is_sending:
            self._is_sending = True
            spawn(self._send())

    async def _send(self) -> None:
        while snapshot := self._next:
            self._next = None
            await self._show(snapshot)
        self._is_sending = False


class _Feed:
    def __init__(self, topic: str, read: Callable[[], Snapshot]) -> None:
        self.watchers: set[_Watcher] = set()
        self.latest: Snapshot | None = None
        self.changed = asyncio.Event()
        self.is_reading = False
        self.task = spawn(self._run(topic, read))

    def _nudge(self, message: Message) -> None:
        if message != MINOR or len(self.watchers) <= TOLD_AT_ONCE:
            self.changed.set()

    async def _run(self, topic: str, read: Callable[[], Snapshot]) -> None:
        try:
            hub().listen(topic, self._nudge)
            while True:
                self.changed.clear()
                began = time.monotonic()
                await self._refresh(read)
                # However large a board grows, it leaves at least half of the time to others.
                spent = time.monotonic() - began
                await asyncio.sleep(max(PAUSE_SECONDS - spent, spent))
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self.changed.wait(), POLL_SECONDS)
        finally:
            hub().forget(topic, self._nudge)

    async def _refresh(self, read: Callable[[], Snapshot]) -> None:
        # Not those who come during the read: it may be from before they were let in.
        watchers, self.is_reading = list(self.watchers), True
        try:
            snapshot = await on(READING, read)
        except Refusal as refusal:
            self.latest = None
            for watcher in watchers:
                spawn(watcher.consumer.refuse(refusal, close=True))
            return
        except Exception as error:
            log.warning("Could not read a live view: %r", error)
            return
        finally:
            self.is_reading = False
        if self.latest is None or snapshot != self.latest:
            self.latest = snapshot
        for count, watcher in enumerate(watchers, start=1):
            watcher.offer(self.latest)
            if count % TOLD_AT_ONCE == 0:
                await asyncio.sleep(0)  # Moves get their turn.


_feeds: dict[Hashable, _Feed] = {}


def watch(
    consumer: Consumer, topic: str, view: Hashable, read: Callable[[], Snapshot], show: Show
) -> None:
    """Shows a view now and whenever it changes, until the consumer closes or `read` refuses."""
    key = (topic, view)
    feed = _feeds[key] = _feeds.get(key) or _Feed(topic, read)
    watcher = _Watcher(consumer, show)
    feed.watchers.add(watcher)
    if (
        feed.latest
        and feed.latest.audience is None
        and not (feed.changed.is_set() or feed.is_reading)
    ):
        watcher.offer(feed.latest)
    else:
        feed.changed.set()

    def leave() -> None:
        feed.watchers.discard(watcher)
        if not feed.watchers:
            _feeds.pop(key).task.cancel()

    consumer.on_close.callback(leave)
