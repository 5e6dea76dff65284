"""Pushes, from any thread or process to the sockets that listen.

A web process has one hub. It hands its own pushes straight to its own sockets, which is all that
the embedded mode needs and keeps working while Redis is down. `groups` carries them to the other
hubs that listen. Nothing keeps a backlog, so a push is only a shortcut to what the database says.
"""

import asyncio
import itertools
import logging
from collections.abc import Callable, Coroutine, Iterable, Sequence
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from snowberry.platform.sockets.groups import CATCH_UP, EVERY_HUB, Groups, Message, envelope

log = logging.getLogger(__name__)

Listener = Callable[[Message], None]

SETTLE_SECONDS = 2.0
"""Every hub reports an outage. Waiting for them all has each listener catch up once."""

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
        self._listeners: dict[str, set[Listener]] = {}
        self._groups = Groups(layer, self._deliver) if layer else None
        self._is_behind = False
        if self._groups:
            spawn(self._groups.keep_connected())

    def listen(self, topic: str, listener: Listener) -> None:
        """The listener hears this process's pushes at once, and others' after `until_heard`."""
        if self._groups and topic not in self._listeners:
            self._groups.join(topic)
        self._listeners.setdefault(topic, set()).add(listener)

    async def until_heard(self, topics: Iterable[str]) -> None:
        """After this, their listeners either hear each push or are told to catch up."""
        if self._groups:
            await self._groups.until_joined(topics)

    def forget(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].discard(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]
            if self._groups:
                self._groups.leave(topic)

    def count_listeners(self, topic: str) -> int:
        return len(self._listeners.get(topic, ()))

    def publish(self, topic: str, message: Message) -> None:
        self._deliver(topic, message)
        if self._groups:
            self._groups.send(topic, message)

    def publish_often(self, topic: str, message: Message) -> None:
        """Does the same for a push that catching up makes good, such as a move.

        It stays in this process while no other listens. Sending it would add a third to a move.
        """
        self._deliver(topic, message)
        if self._groups:
            self._groups.send_unless_alone(topic, message)

    def _deliver(self, topic: str, message: Message) -> None:
        if topic == EVERY_HUB and not self._is_behind:
            self._is_behind = True
            self.loop.call_later(SETTLE_SECONDS, self._catch_up)
        for listener in list(self._listeners.get(topic, ())):
            listener(message)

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
    """Does the same for many topics, which a worker then sends over one connection."""
    if topics:
        transaction.on_commit(lambda: _send(topics, message))


def _send(topics: Sequence[str], message: Message) -> None:
    try:
        if _hub and _hub.loop.is_running():
            for topic in topics:
                _hub.loop.call_soon_threadsafe(_hub.publish, topic, message)
        elif layer := get_channel_layer():
            async_to_sync(_send_from_a_worker)(layer, topics, message)
    except Exception as error:
        log.warning("Could not push to %s: %s", topics[0], error)


async def _send_from_a_worker(layer: Any, topics: Sequence[str], message: Message) -> None:
    for topic in topics:
        await layer.group_send(topic, envelope("push", topic, message))
