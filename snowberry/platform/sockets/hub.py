"""Pushes, from any thread or process to the sockets that listen.

A web process has one hub. It hands its own pushes straight to its own sockets, which is all that
the embedded mode needs and keeps working while Redis is down. The channel layer carries them to
other processes. It keeps no backlog, so a push is only ever a shortcut to what the database says.
"""

import asyncio
import logging
import math
import time
import uuid
from collections.abc import Callable, Coroutine
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

log = logging.getLogger(__name__)

Message = dict[str, Any]
Listener = Callable[[Message], None]

# Most games have one socket, and publishing their moves to nobody would cost a third of each move.
# So a hub greets a topic that it joins, and keeps its pushes to itself if no other hub answers.
_HELLO, _HERE_TOO = {"hub": "hello"}, {"hub": "here too"}
ANSWER_SECONDS = 2
_PROBE = "hubs"

CATCH_UP = {"hub": "catch up"}
"""Every listener hears this after an outage, in which it may have missed pushes."""

_tasks: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Starts a task and holds on to it, which the loop does not."""
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


class Hub:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._name = uuid.uuid4().hex
        self._listeners: dict[str, set[Listener]] = {}
        self._layer: Any = get_channel_layer()
        self._channel: str | None = None
        self._behind: set[str] = set()
        self._alone_from: dict[str, float] = {}
        self._outbox: asyncio.Queue[tuple[str, Message]] = asyncio.Queue(10_000)
        self._is_down = False
        if self._layer:
            spawn(self._keep_subscribed())
            spawn(self._forward())

    async def listen(self, topic: str, listener: Listener) -> None:
        is_new = topic not in self._listeners
        self._listeners.setdefault(topic, set()).add(listener)
        if is_new and self._layer:
            await asyncio.wait([spawn(self._align(topic))], timeout=0.5)

    def forget(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].discard(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]
            self._alone_from.pop(topic, None)
            if self._layer:
                spawn(self._align(topic))

    def count_listeners(self, topic: str) -> int:
        return len(self._listeners.get(topic, ()))

    def publish(self, topic: str, message: Message) -> None:
        self._deliver(topic, message)
        if time.monotonic() < self._alone_from.get(topic, math.inf):
            self._post(topic, message)

    def _post(self, topic: str, message: Message) -> None:
        if self._layer and not self._outbox.full():
            self._outbox.put_nowait((topic, message))

    def _deliver(self, topic: str, message: Message) -> None:
        for listener in list(self._listeners.get(topic, ())):
            listener(message)

    async def _forward(self) -> None:
        while True:
            topic, message = await self._outbox.get()
            # In an outage only the probe tries, so that moves do not each pay for failing.
            if self._is_down and topic != _PROBE:
                continue
            sending = self._layer.group_send(topic, _envelope(topic, message, self._name))
            if await self._try(sending) and self._is_down:
                self._is_down = False
                # By then the layer has subscribed again, and so have the other hubs.
                self.loop.call_later(ANSWER_SECONDS, self._have_all_catch_up)

    async def _read(self, channel: str) -> None:
        while True:
            envelope = await self._layer.receive(channel)
            topic, message = envelope["topic"], envelope["message"]
            if envelope["from"] == self._name:
                continue
            if message in (_HELLO, _HERE_TOO):
                self._alone_from.pop(topic, None)
                if message == _HELLO:
                    self._post(topic, _HERE_TOO)
            else:
                self._deliver(topic, message)

    async def _keep_subscribed(self) -> None:
        while not await self._try(self._open_channel()):
            await asyncio.sleep(1)
        while True:
            # So that even a quiet hub learns when an outage starts and ends.
            self._post(_PROBE, {})
            behind, self._behind = self._behind, set()
            for topic in behind:
                await self._align(topic)
            await asyncio.sleep(1)

    async def _open_channel(self) -> None:
        self._channel = channel = await self._layer.new_channel()
        spawn(self._read(channel))

    async def _align(self, topic: str) -> None:
        """Makes the layer's subscription match ours, now or once Redis is back."""
        change = self._join if topic in self._listeners else self._layer.group_discard
        channel = None if self._is_down else self._channel
        if not (channel and await self._try(change(topic, channel))):
            self._behind.add(topic)

    async def _join(self, topic: str, channel: str) -> None:
        await self._layer.group_add(topic, channel)
        if topic in self._listeners:
            self._alone_from[topic] = time.monotonic() + ANSWER_SECONDS
        await self._layer.group_send(topic, _envelope(topic, _HELLO, self._name))

    async def _try(self, call: Coroutine[Any, Any, None]) -> bool:
        try:
            await call
        except Exception as error:  # The layer passes on whatever its client raises.
            if not self._is_down:
                log.warning("Pushes between processes are down: %s", error)
            self._is_down = True
            self._alone_from.clear()  # Greetings may be missed.
            return False
        return True

    def _have_all_catch_up(self) -> None:
        for topic in list(self._listeners):
            self._deliver(topic, CATCH_UP)


_hub: Hub | None = None


def hub() -> Hub:
    """The hub of the running loop."""
    global _hub
    if _hub is None or _hub.loop is not asyncio.get_running_loop():
        _hub = Hub()
    return _hub


def push(topic: str, message: Message) -> None:
    """Tells a topic's listeners, once the transaction commits. It never fails the caller."""
    transaction.on_commit(lambda: _send(topic, message))


def _send(topic: str, message: Message) -> None:
    try:
        if _hub and _hub.loop.is_running():
            _hub.loop.call_soon_threadsafe(_hub.publish, topic, message)
        elif layer := get_channel_layer():
            async_to_sync(layer.group_send)(topic, _envelope(topic, message, sender=""))
    except Exception as error:
        log.warning("Could not push to %s: %s", topic, error)


def _envelope(topic: str, message: Message, sender: str) -> Message:
    return {"type": "push", "topic": topic, "message": message, "from": sender}
