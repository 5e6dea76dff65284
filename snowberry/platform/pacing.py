"""Charging senders for the CPU time that they use, so that none can keep the others waiting.

Rates count requests, and cannot tell a cheap one from a costly one. Here each web process measures
its own work. Nothing is refused: whoever is over their share waits.
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable, Hashable
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from django.conf import settings

T = TypeVar("T")

FREE_SECONDS = 0.02
"""Ordinary work takes less than this at a time, and is never charged."""


class Bill:
    """Adds up the CPU time of work, on whichever thread does it."""

    def __init__(self) -> None:
        self.seconds = 0.0

    def run(self, work: Callable[..., T], *args: Any) -> T:
        began = time.thread_time()
        try:
            return work(*args)
        finally:
            self.seconds += time.thread_time() - began


class Pace:
    """Lets each sender have `at_once` pieces of work under way, and a `share` of the time.

    A sender can run ahead of that share by `burst` seconds of work.
    """

    def __init__(self, at_once: int, share: float, burst: float) -> None:
        self.at_once, self.share, self.burst = at_once, share, burst
        self._places = WeakValueDictionary[Hashable, asyncio.Semaphore]()
        self._paid_at: dict[Hashable, float] = {}

    @contextlib.asynccontextmanager
    async def turn(self, sender: Hashable, bill: Bill) -> AsyncIterator[None]:
        """Waits until the sender may go on, and afterwards charges them the bill."""
        if not settings.SNOWBERRY.throttle:
            yield
            return
        async with self._places.setdefault(sender, asyncio.Semaphore(self.at_once)):
            if wait := self.wait_of(sender):
                await asyncio.sleep(wait)
            try:
                yield
            finally:
                if bill.seconds > FREE_SECONDS:
                    self._charge(sender, bill.seconds)

    def wait_of(self, sender: Hashable) -> float:
        owed = self._paid_at.get(sender, 0) - time.monotonic()
        return max(owed - self.burst / self.share, 0)

    def _charge(self, sender: Hashable, seconds: float) -> None:
        now = time.monotonic()
        self._paid_at = {each: at for each, at in self._paid_at.items() if at > now}
        self._paid_at[sender] = self._paid_at.get(sender, now) + seconds / self.share


EACH_SENDER = Pace(at_once=1, share=0.2, burst=2)
"""A sender is a browser's cookies over HTTP, and a player on sockets."""
EACH_ADDRESS = Pace(at_once=3, share=0.5, burst=5)
"""Cookies cost nothing to make up. This leaves a whole club room, and everyone else a thread."""
