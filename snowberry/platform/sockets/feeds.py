"""A view that many sockets watch: read once for all of them, with a pause between readings."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Hashable, Mapping
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone, translation

from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.consumer import Consumer
from snowberry.platform.sockets.groups import Message
from snowberry.platform.sockets.hub import hub, spawn
from snowberry.platform.sockets.threads import READING, on

log = logging.getLogger(__name__)

PAUSE_SECONDS = 1.0
TOLD_AT_ONCE = 25
POLL_SECONDS = 5.0
"""Polling makes up for pushes that were lost while Redis was away."""
_TIMERS_EARLY_BY = 0.002


class Snapshot(NamedTuple):
    text: str
    audience: frozenset[int] | None = None
    """Only these players may see it. With None, everyone may."""
    personal: Mapping[int, str] = {}
    """Some players get a text of their own in place of `text`."""
    topics: frozenset[str] = frozenset()
    """Pushes to these topics may change it, as well as those to its own."""
    stale_at: datetime | None = None
    """At this time the clock alone will change it."""
    keeps_changing: bool = False
    """It changes between any two readings, so it is read again without waiting for a push."""


Show = Callable[[Snapshot], Awaitable[None]]


class _Watcher:
    """Sends the newest snapshot only, so that a slow socket delays nobody and piles up nothing."""

    def __init__(self, consumer: Consumer, show: Show, is_personal: bool) -> None:
        self.consumer, self._show, self.is_personal = consumer, show, is_personal
        self._given: Snapshot | None = None
        self._next: Snapshot | None = None
        self._is_sending = False

    def send_soon(self, snapshot: Snapshot) -> None:
        if snapshot is self._given:
            return
        self._next = self._given = snapshot
        if not self._is_sending:
            self._is_sending = True
            spawn(self._send())

    async def _send(self) -> None:
        while snapshot := self._next:
            self._next = None
            await self._show(snapshot)
        self._is_sending = False


class _Feed:
    def __init__(self, topic: str, read: Callable[[], Snapshot], pause: float) -> None:
        self.watchers: set[_Watcher] = set()
        self.latest: Snapshot | None = None
        self.changed = asyncio.Event()
        self.is_reading = False
        self._topics = frozenset[str]()
        self.task = spawn(self._run(topic, read, pause))

    def _nudge(self, _: Message) -> None:
        self.changed.set()

    async def _run(self, topic: str, read: Callable[[], Snapshot], pause: float) -> None:
        try:
            await self._listen_to(frozenset([topic]))
            while True:
                self.changed.clear()
                began = time.monotonic()
                watchers = await self._refresh(read)
                # However large a leaderboard grows, its readings leave half of the time to others.
                reading = time.monotonic() - began
                await self._tell(watchers)
                if self.latest:
                    await self._listen_to(self.latest.topics | {topic})
                    if self.latest.keeps_changing:
                        self.changed.set()
                rest = max(began + pause - time.monotonic(), reading)
                await asyncio.sleep(min(rest, self._fresh_for()))
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(self._fresh_for()):
                        await self.changed.wait()
        finally:
            for each in self._topics:
                hub().forget(each, self._nudge)

    def _fresh_for(self) -> float:
        if self.latest is None or self.latest.stale_at is None:
            return POLL_SECONDS
        left = (self.latest.stale_at - timezone.now()).total_seconds()
        return min(max(left + _TIMERS_EARLY_BY, 0), POLL_SECONDS)

    async def _listen_to(self, topics: frozenset[str]) -> None:
        new = topics - self._topics
        for topic in new:
            hub().listen(topic, self._nudge)
        for topic in self._topics - topics:
            hub().forget(topic, self._nudge)
        self._topics = topics
        if new:
            await hub().until_heard(new)
            self.changed.set()  # A new topic may have had a push since the last reading began.

    async def _refresh(self, read: Callable[[], Snapshot]) -> list[_Watcher]:
        """Reads the view, and returns the watchers who are to be told."""
        # Those who come during the read are left out: it may be from before they were let in.
        watchers = sorted(self.watchers, key=lambda each: not each.is_personal)
        self.is_reading = True
        try:
            snapshot = await on(READING, read)
        except Refusal as refusal:
            self.latest = None
            for watcher in watchers:
                spawn(watcher.consumer.refuse(refusal, close=True))
            return []
        except Exception as error:
            log.warning("Could not read a live view: %r", error)
            if self.latest and self._fresh_for() == 0:  # It would be tried again without a pause.
                self.latest = self.latest._replace(stale_at=None)
            return []
        finally:
            self.is_reading = False
        if self.latest is None or snapshot != self.latest:
            self.latest = snapshot
        return watchers

    async def _tell(self, watchers: list[_Watcher]) -> None:
        for count, watcher in enumerate(watchers, start=1):
            assert self.latest
            watcher.send_soon(self.latest)
            if count % TOLD_AT_ONCE == 0:
                await asyncio.sleep(0)  # Moves get their turn.


_feeds: dict[Hashable, _Feed] = {}


def watch(
    consumer: Consumer,
    topic: str,
    view: Hashable,
    read: Callable[[], Snapshot],
    show: Show,
    *,
    pause: float | None = None,
    personal: bool = False,
    has_words: bool = True,
) -> None:
    """Shows a view now and whenever it changes, until the consumer closes or `read` refuses.

    A `personal` watcher is told ahead of the others, and nothing that was read before it came.
    A view that `has_words` is read once for each language.
    """
    key = (topic, view, has_words and translation.get_language())
    feed = _feeds[key] = _feeds.get(key) or _Feed(topic, read, pause or PAUSE_SECONDS)
    watcher = _Watcher(consumer, show, personal)
    feed.watchers.add(watcher)
    if (
        feed.latest
        and feed.latest.audience is None
        and not (personal or feed.changed.is_set() or feed.is_reading)
    ):
        watcher.send_soon(feed.latest)
    else:
        feed.changed.set()

    def leave() -> None:
        feed.watchers.discard(watcher)
        if not feed.watchers:
            _feeds.pop(key).task.cancel()

    consumer.on_close.callback(leave)
