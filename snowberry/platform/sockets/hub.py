"""Pushes, from any thread or process to the sockets that listen.

A web process has one hub. It hands its own pushes straight to its own sockets, which is all that
the embedded mode needs and keeps working while Redis is down. The channel layer carries them to
every other hub, many to an envelope, so no hub has to know who listens elsewhere. The layer keeps
no backlog, so a push is only ever a shortcut to what the database says.
"""

import asyncio
import contextlib
import itertools
import logging
import math
import uuid
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

log = logging.getLogger(__name__)

Message = dict[str, Any]
Listener = Callable[[Message], None]

CATCH_UP = {"hub": "catch up"}
"""Every listener hears this after an outage, in which it may have missed pushes."""

APART_SECONDS = 0.1
"""A hub's envelopes are this far apart. One for each move would add a third to the move's cost."""
PROBE_SECONDS = 1.0
"""A quiet hub sends an empty envelope this often, to learn when an outage starts and ends."""
DEAF_SECONDS = 5.0
"""A hub that has not heard its own envelope for this long connects afresh. The layer only waits
on its connection, so it never notices a Redis that vanished without closing it."""
SETTLE_SECONDS = 2.0
"""Every hub reports an outage. Waiting for them all has each listener catch up once."""

_GROUP = "hubs"

_tasks: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Starts a task and holds on to it, which the loop does not."""
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


class Hub:
    def __init__(self, layer: Any) -> None:
        self.loop = asyncio.get_running_loop()
        self._layer = layer
        self._name = uuid.uuid4().hex
        self._listeners: dict[str, set[Listener]] = {}
        self._outbox: list[tuple[str, Message]] = []
        self._has_pushes = asyncio.Event()
        self._reader: asyncio.Task[None] | None = None
        self._deaf_at = math.inf
        self._is_down = self._is_behind = False
        if layer:
            spawn(self._forward())

    def listen(self, topic: str, listener: Listener) -> None:
        self._listeners.setdefault(topic, set()).add(listener)

    def forget(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].discard(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]

    def count_listeners(self, topic: str) -> int:
        return len(self._listeners.get(topic, ()))

    def publish(self, topic: str, message: Message) -> None:
        self._deliver(topic, message)
        if self._layer:
            self._outbox.append((topic, message))
            self._has_pushes.set()

    def _deliver(self, topic: str, message: Message) -> None:
        if message == CATCH_UP:
            self._catch_up_soon()
            return
        for listener in list(self._listeners.get(topic, ())):
            listener(message)

    async def _forward(self) -> None:
        for number in itertools.count(1):
            pushes, self._outbox = self._outbox, []
            self._has_pushes.clear()
            try:
                if self._reader is None or self.loop.time() > self._deaf_at:
                    await self._connect()
                self._deaf_at = min(self._deaf_at, self.loop.time() + DEAF_SECONDS)
                await self._layer.group_send(_GROUP, _envelope(pushes, self._name, number))
            except Exception as error:  # The layer passes on whatever its client raises.
                if not self._is_down:
                    log.warning("Pushes between processes are down: %s", error)
                self._is_down = True
            else:
                if self._is_down:
                    log.warning("Pushes between processes are back.")
                self._is_down = False
            await asyncio.sleep(PROBE_SECONDS if self._is_down else APART_SECONDS)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(PROBE_SECONDS):
                    await self._has_pushes.wait()

    async def _connect(self) -> None:
        if self._reader:
            log.warning("Pushes between processes have gone silent. Connecting again.")
        reader, self._reader = self._reader, None
        try:
            await self._layer.flush()
        finally:
            # Before the flush, the reader would try to unsubscribe over the dead connection.
            if reader:
                reader.cancel()
        channel = await self._layer.new_channel()
        await self._layer.group_add(_GROUP, channel)
        self._reader, self._deaf_at = spawn(self._read(channel)), math.inf

    async def _read(self, channel: str) -> None:
        last_heard = 0
        while True:
            envelope = await self._layer.receive(channel)
            if envelope["from"] != self._name:
                for topic, message in envelope["pushes"]:
                    self._deliver(topic, message)
                continue
            # A hub hears its own envelopes. If one is missing, either the others missed its pushes
            # or it missed theirs. So may a socket have that opened before the first came back.
            if envelope["number"] != last_heard + 1 or (not last_heard and self._listeners):
                self.publish(_GROUP, CATCH_UP)
            last_heard, self._deaf_at = envelope["number"], math.inf

    def _catch_up_soon(self) -> None:
        if not self._is_behind:
            self._is_behind = True
            self.loop.call_later(SETTLE_SECONDS, self._catch_up)

    def _catch_up(self) -> None:
        self._is_behind = False
        for listener in list(itertools.chain.from_iterable(self._listeners.values())):
            listener(CATCH_UP)


_hub: Hub | None = None


def hub() -> Hub:
    """Returns the hub of the running loop."""
    global _hub
    if _hub is None or _hub.loop is not asyncio.get_running_loop():
        _hub = Hub(get_channel_layer())
    return _hub


def push(topic: str, message: Message) -> None:
    """Tells a topic's listeners, once the transaction commits. It never fails the caller."""
    push_all([topic], message)


def push_all(topics: Sequence[str], message: Message) -> None:
    """Does the same for many topics, which a worker then sends in one envelope."""
    if topics:
        transaction.on_commit(lambda: _send([(topic, message) for topic in topics]))


def _send(pushes: list[tuple[str, Message]]) -> None:
    try:
        if _hub and _hub.loop.is_running():
            _hub.loop.call_soon_threadsafe(_publish_all, _hub, pushes)
        elif layer := get_channel_layer():
            async_to_sync(layer.group_send)(_GROUP, _envelope(pushes))
    except Exception as error:
        log.warning("Could not push to %s: %s", pushes[0][0], error)


def _publish_all(hub: Hub, pushes: list[tuple[str, Message]]) -> None:
    for topic, message in pushes:
        hub.publish(topic, message)


def _envelope(pushes: list[tuple[str, Message]], sender: str = "", number: int = 0) -> Message:
    return {"type": "pushes", "pushes": pushes, "from": sender, "number": number}
