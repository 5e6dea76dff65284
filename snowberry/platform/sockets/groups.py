"""A hub's link to the other processes: each topic is a group of the channel layer.

A hub joins only the groups of the topics that its own sockets follow, so another process adds
nothing to what it hears. It says hello in each group that it joins, and the other members answer.
Its own hello, coming back, shows that it has joined. Another's shows that it is not alone, until
that one says goodbye.
"""

import asyncio
import contextlib
import itertools
import logging
import uuid
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

log = logging.getLogger(__name__)

Message = dict[str, Any]

CATCH_UP = {"hub": "catch up"}
"""A listener hears this when it may have missed pushes."""

EVERY_HUB = "hubs"
"""Every hub follows this topic, where one that was cut off tells them all to catch up."""

PROBE_SECONDS = 1.0
"""A hub sends itself a numbered probe this often, to learn of an outage."""
DEAF_SECONDS = 5.0
"""A hub that hears no probe for this long connects afresh. The layer only waits on its connection,
so it never notices a Redis that vanished without closing it."""
JOIN_SECONDS = 0.25
"""A socket waits this long to join a group. Then it goes on, and catches up once it has joined."""


@dataclass(slots=True)
class _Group:
    joined: asyncio.Event = field(default_factory=asyncio.Event)
    is_late: bool = False
    """A listener stopped waiting before the group was joined."""
    others: set[str] = field(default_factory=set)
    """The names of the other members. One that died stays here, which only costs pushes."""
    has_kept_back: bool = False
    """A push was not sent, since no other member was known."""


def envelope(kind: str, topic: str, message: Message | None = None, sender: str = "") -> Message:
    return {"type": kind, "topic": topic, "message": message, "from": sender}


def _stop_if_cancelled() -> None:
    """The layer can swallow a cancellation, and its task would then outlive its connection."""
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError


class Groups:
    def __init__(self, layer: Any, deliver: Callable[[str, Message], None]) -> None:
        self._layer, self._deliver = layer, deliver
        self._name = uuid.uuid4().hex
        self._groups = {EVERY_HUB: _Group()}
        self._calls = asyncio.Queue[Callable[[], Awaitable[None]]]()
        """The layer is called in order, by one task."""
        self._channel = ""
        self._heard_probe_at = 0.0
        self._is_down = False

    def join(self, topic: str) -> None:
        self._groups[topic] = _Group()
        self._call_soon(partial(self._join, topic))

    def leave(self, topic: str) -> None:
        if self._groups.pop(topic).others:
            self._call_soon(partial(self._say, "goodbye", topic))
        self._call_soon(lambda: self._layer.group_discard(topic, self._channel))

    async def until_joined(self, topics: Iterable[str]) -> None:
        groups = [self._groups[topic] for topic in topics]
        try:
            async with asyncio.timeout(0 if self._is_down else JOIN_SECONDS):
                for group in groups:
                    await group.joined.wait()
        except TimeoutError:
            for group in groups:
                group.is_late = True

    def send(self, topic: str, message: Message) -> None:
        self._call_soon(partial(self._say, "push", topic, message))

    def send_unless_alone(self, topic: str, message: Message) -> None:
        """Whoever joins later, or is just joining, is told to catch up."""
        if (group := self._groups.get(topic)) and not group.others:
            group.has_kept_back = True
        else:
            self.send(topic, message)

    async def keep_connected(self) -> None:
        while True:
            try:
                await self._serve_one_connection()
            except Exception as error:  # The layer passes on whatever its client raises.
                if not self._is_down:
                    log.warning("Pushes between processes are down: %s", error)
                self._is_down = True
            _stop_if_cancelled()
            await asyncio.sleep(PROBE_SECONDS)

    def _call_soon(self, call: Callable[[], Awaitable[None]]) -> None:
        if not self._is_down:
            self._calls.put_nowait(call)

    async def _join(self, topic: str) -> None:
        await self._layer.group_add(topic, self._channel)
        await self._say("hello", topic)

    async def _say(self, kind: str, topic: str, message: Message | None = None) -> None:
        await self._layer.group_send(topic, envelope(kind, topic, message, self._name))

    async def _serve_one_connection(self) -> None:
        """Ends only by failing."""
        reader: asyncio.Task[None] | None = None
        senders: list[asyncio.Task[None]] = []
        try:
            self._channel = await self._layer.new_channel()
            reader = asyncio.create_task(self._read())
            await self._join(EVERY_HUB)
            if self._is_down:
                await self._recover()
            _stop_if_cancelled()
            senders = [asyncio.create_task(work) for work in (self._make_calls(), self._probe())]
            failed, _ = await asyncio.wait([reader, *senders], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*failed)
        finally:
            for sender in senders:
                sender.cancel()
            with contextlib.suppress(Exception):
                await self._layer.flush()
            # Before the flush, the reader would try to unsubscribe over the dead connection.
            if reader:
                reader.cancel()

    async def _recover(self) -> None:
        """Either this hub has missed pushes or the others have missed its, so they all catch up."""
        log.warning("Pushes between processes are back.")
        self._calls, self._is_down = asyncio.Queue(), False
        for topic in list(self._groups):
            await self._join(topic)
        await self._say("push", EVERY_HUB, CATCH_UP)

    async def _make_calls(self) -> None:
        while True:
            call = await self._calls.get()
            await call()
            _stop_if_cancelled()

    async def _probe(self) -> None:
        """A probe waits its turn among the calls, so a long backlog counts as an outage too."""
        now = asyncio.get_running_loop().time
        self._heard_probe_at = now()
        for number in itertools.count(1):
            probe = {"type": "probe", "number": number}
            self._call_soon(partial(self._layer.send, self._channel, probe))
            await asyncio.sleep(PROBE_SECONDS)
            if now() > self._heard_probe_at + DEAF_SECONDS:
                raise ConnectionError("Redis has gone silent.")

    async def _read(self) -> None:
        probes = itertools.count(1)
        while True:
            heard = await self._layer.receive(self._channel)
            if heard["type"] != "probe":
                self._hear(heard)
            elif heard["number"] == next(probes):
                self._heard_probe_at = asyncio.get_running_loop().time()
                self._say_lost_hellos_again()
            else:
                raise ConnectionError("A probe was lost.")

    def _say_lost_hellos_again(self) -> None:
        """The layer joins and sends on two connections, so a hello can overtake the joining."""
        for topic, group in self._groups.items():
            if group.is_late and not group.joined.is_set():
                self._call_soon(partial(self._say, "hello", topic))

    def _hear(self, heard: Message) -> None:
        kind, topic, is_own = heard["type"], heard["topic"], heard["from"] == self._name
        if (group := self._groups.get(topic)) is None:
            return
        if kind == "push":
            # A hub has told its own listeners already, unless the push is to every hub.
            if topic == EVERY_HUB or not is_own:
                self._deliver(topic, heard["message"])
        elif kind == "goodbye":
            group.others.discard(heard["from"])
        elif is_own:
            if group.is_late and not group.joined.is_set():
                self._deliver(topic, CATCH_UP)
            group.joined.set()
        else:
            if kind == "hello":
                self._call_soon(partial(self._say, "answer", topic))
            if group.has_kept_back:
                self.send(topic, CATCH_UP)
            group.has_kept_back = False
            group.others.add(heard["from"])
