"""Pushes between web processes, as hubs on one loop with a layer that can be cut."""

import asyncio
import contextlib

import pytest
from channels.layers import InMemoryChannelLayer

from snowberry.platform.sockets import groups
from snowberry.platform.sockets.groups import CATCH_UP
from snowberry.platform.sockets.hub import Hub


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The real one, which an event loop's timers need, and short waits."""
    monkeypatch.setattr(groups, "PROBE_SECONDS", 0.005)
    monkeypatch.setattr(groups, "JOIN_SECONDS", 10)
    monkeypatch.setattr("snowberry.platform.sockets.hub.SETTLE_SECONDS", 0.005)


class Process:
    """A hub, and its connection to the layer."""

    def __init__(self, layer):
        self._layer, self.new_channel = layer, layer.new_channel
        self.group_add, self.group_discard = layer.group_add, layer.group_discard
        self.can_send = self.can_hear = True
        self.is_mended_by_reconnecting = False
        self.sent, self.received, self.lost = [], [], asyncio.Event()
        self.hub = Hub(self)

    async def send(self, channel, envelope):
        self._try_to_send()
        await self._layer.send(channel, envelope)

    async def group_send(self, group, envelope):
        self._try_to_send()
        self.sent += [envelope["message"]] if envelope["type"] == "push" else []
        await self._layer.group_send(group, envelope)

    def _try_to_send(self):
        if not self.can_send:
            self.lost.set()
            raise ConnectionError

    async def flush(self):
        self.can_hear |= self.is_mended_by_reconnecting

    async def receive(self, channel):
        while True:
            envelope = await self._layer.receive(channel)
            if self.can_hear:
                self.received += [envelope["message"]] if envelope["type"] == "push" else []
                return envelope
            self.lost.set()

    async def listening(self, topic="game"):
        heard = asyncio.Queue()
        self.hub.listen(topic, heard.put_nowait)
        await self.hub.until_heard([topic])
        return heard


async def news(heard):
    while (message := await heard.get()) == CATCH_UP:
        pass
    return message


def run(scenario):
    async def with_two_processes():
        layer = InMemoryChannelLayer(capacity=10_000)
        await scenario(Process(layer), Process(layer))

    asyncio.run(asyncio.wait_for(with_two_processes(), 30))


def test_a_push_reaches_a_listener_that_has_only_just_joined_and_each_hears_it_once():
    async def scenario(here, there):
        near, other_topic = await here.listening(), await there.listening("board")
        far = await there.listening()
        here.hub.publish("game", {"move": 1})
        assert await far.get() == await near.get() == {"move": 1}
        there.hub.publish("game", {"move": 2})
        assert await far.get() == await near.get() == {"move": 2}
        assert other_topic.empty()

    run(scenario)


def test_pushes_keep_their_order():
    async def scenario(here, there):
        far, moves = await there.listening(), [{"move": number} for number in range(50)]
        for move in moves:
            here.hub.publish("game", move)
        assert [await far.get() for _ in moves] == moves

    run(scenario)


def test_a_process_receives_only_what_its_sockets_follow_and_only_while_they_do():
    async def scenario(here, there):
        left = await there.listening("left")
        there.hub.forget("left", left.put_nowait)
        followed = await there.listening("followed")
        for topic in ("left", "never", "followed"):
            here.hub.publish(topic, {"to": topic})
        await followed.get()
        assert there.received == [{"to": "followed"}]

    run(scenario)


def test_moves_stay_in_their_process_until_another_follows_which_then_catches_up():
    async def scenario(here, there):
        near = await here.listening()
        here.hub.publish_often("game", {"move": 1})
        assert await near.get() == {"move": 1}
        far = await there.listening()
        assert await far.get() == CATCH_UP
        here.hub.publish_often("game", {"move": 2})
        assert await far.get() == await near.get() == {"move": 2}
        assert here.sent == [CATCH_UP, {"move": 2}]
        there.hub.publish_often("game", {"move": 3})
        assert await near.get() == {"move": 3}

    run(scenario)


def test_moves_stay_in_their_process_again_once_the_other_has_left():
    async def scenario(here, there):
        near, far = await here.listening(), await there.listening()
        there.hub.publish("game", {"said": "after the hello"})
        await near.get()
        here.hub.publish("game", {"said": "after the answer"})
        assert [await far.get() for _ in range(2)][-1] == await near.get()
        there.hub.forget("game", far.put_nowait)
        there.hub.publish("game", {"said": "after the goodbye"})
        await near.get()
        here.hub.publish_often("game", {"move": 1})
        assert await (await there.listening()).get() == CATCH_UP
        assert {"move": 1} not in here.sent

    run(scenario)


@pytest.mark.parametrize("cut", ["can_send", "can_hear"])
def test_listeners_everywhere_catch_up_after_one_process_was_cut_off(cut):
    async def scenario(here, there):
        near, far = await here.listening(), await there.listening()
        setattr(here, cut, False)
        await here.lost.wait()
        setattr(here, cut, True)
        assert await near.get() == await far.get() == CATCH_UP

    run(scenario)


def test_a_process_that_missed_anothers_hello_learns_of_it_after_the_outage():
    async def scenario(here, there):
        near = await here.listening()
        here.can_hear = False
        await here.lost.wait()
        far = await there.listening()
        here.hub.publish_often("game", {"move": 1})
        here.can_hear = True
        assert await near.get() == {"move": 1}
        assert await near.get() == await far.get() == CATCH_UP
        while {"move": 2} not in here.sent:
            here.hub.publish_often("game", {"move": 2})
            await asyncio.sleep(0.005)
        assert await news(far) == {"move": 2}

    run(scenario)


def test_a_hub_that_no_longer_hears_itself_connects_afresh(monkeypatch):
    async def scenario(here, there):
        near = await here.listening()
        monkeypatch.setattr(groups, "DEAF_SECONDS", 0.05)
        here.can_hear, here.is_mended_by_reconnecting = False, True
        await here.lost.wait()
        while not here.can_hear:
            await asyncio.sleep(0.001)
        monkeypatch.setattr(groups, "DEAF_SECONDS", 60)
        assert await near.get() == CATCH_UP
        there.hub.publish("game", {"move": 1})
        assert await news(near) == {"move": 1}

    run(scenario)


def test_a_listener_that_could_not_wait_to_join_catches_up_even_if_its_hello_was_lost(monkeypatch):
    async def scenario(here, _):
        await here.listening("board")
        monkeypatch.setattr(groups, "JOIN_SECONDS", 0)
        group_send, lost = here.group_send, []

        async def lose_the_first(group, envelope):
            if group == "game" and not lost:
                lost.append(envelope["type"])
            else:
                await group_send(group, envelope)

        here.group_send = lose_the_first
        assert await (await here.listening()).get() == CATCH_UP
        assert (lost, here.sent) == (["hello"], [])

    run(scenario)


def test_a_hub_stops_with_its_process_though_the_layer_swallows_the_cancellation():
    async def scenario(here, _):
        await here.listening()
        callers = asyncio.Queue()

        async def swallow(*_):
            callers.put_nowait(asyncio.current_task())
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.Event().wait()

        here.group_send = swallow
        here.hub.publish("game", {"move": 1})
        caller = await callers.get()
        caller.cancel()
        assert (await asyncio.wait([caller], timeout=5))[1] == set()

    run(scenario)
