"""Pushes between web processes, as hubs on one loop with a layer that can be cut."""

import asyncio

import pytest
from channels.layers import InMemoryChannelLayer

from snowberry.platform.sockets.hub import CATCH_UP, Hub


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The real one, which an event loop's timers need, and short waits."""
    for name in ("APART_SECONDS", "PROBE_SECONDS", "SETTLE_SECONDS"):
        monkeypatch.setattr(f"snowberry.platform.sockets.hub.{name}", 0.005)


class Link:
    """One process's connection to the layer."""

    def __init__(self, layer):
        self.new_channel, self.group_add, self._layer = layer.new_channel, layer.group_add, layer
        self.can_send = self.can_hear = True
        self.is_mended_by_reconnecting = False
        self.sent, self.echoed, self.lost = [], asyncio.Event(), asyncio.Event()

    async def group_send(self, group, envelope):
        if not self.can_send:
            self.lost.set()
            raise ConnectionError
        self.sent.append(envelope)
        await self._layer.group_send(group, envelope)

    async def flush(self):
        self.can_hear |= self.is_mended_by_reconnecting

    async def receive(self, channel):
        while True:
            envelope = await self._layer.receive(channel)
            if envelope in self.sent:
                (self.echoed if self.can_hear else self.lost).set()
            if self.can_hear:
                return envelope


async def started(layer):
    link = Link(layer)
    hub = Hub(link)
    await link.echoed.wait()
    return hub, link


async def listening(hub, topic="game"):
    heard = asyncio.Queue()
    hub.listen(topic, heard.put_nowait)
    return heard


def run(scenario):
    asyncio.run(asyncio.wait_for(scenario(InMemoryChannelLayer(capacity=10_000)), 10))


def test_a_push_reaches_a_listener_that_has_only_just_joined_and_each_hears_it_once():
    async def scenario(layer):
        (here, _), (there, _) = await started(layer), await started(layer)
        near, other_topic = await listening(here), await listening(there, "board")
        far = await listening(there)
        here.publish("game", {"move": 1})
        assert await far.get() == await near.get() == {"move": 1}
        there.publish("game", {"move": 2})
        assert await far.get() == await near.get() == {"move": 2}
        assert other_topic.empty()

    run(scenario)


def test_pushes_made_together_share_an_envelope_and_keep_their_order():
    async def scenario(layer):
        (here, link), (there, _) = await started(layer), await started(layer)
        far, moves = await listening(there), [{"move": number} for number in range(50)]
        for move in moves:
            here.publish("game", move)
        assert [await far.get() for _ in moves] == moves
        assert [len(each["pushes"]) for each in link.sent if each["pushes"]] == [50]

    run(scenario)


@pytest.mark.parametrize("cut", ["can_send", "can_hear"])
def test_listeners_everywhere_catch_up_after_one_process_was_cut_off(cut):
    async def scenario(layer):
        (here, link), (there, _) = await started(layer), await started(layer)
        near, far = await listening(here), await listening(there)
        setattr(link, cut, False)
        await link.lost.wait()
        setattr(link, cut, True)
        assert await near.get() == await far.get() == CATCH_UP

    run(scenario)


def test_a_hub_that_no_longer_hears_itself_connects_afresh(monkeypatch):
    async def scenario(layer):
        (here, link), (there, _) = await started(layer), await started(layer)
        near = await listening(here)
        monkeypatch.setattr("snowberry.platform.sockets.hub.DEAF_SECONDS", 0.05)
        link.can_hear, link.is_mended_by_reconnecting = False, True
        assert await near.get() == CATCH_UP
        monkeypatch.setattr("snowberry.platform.sockets.hub.DEAF_SECONDS", 60)
        there.publish("game", {"move": 1})
        while (message := await near.get()) == CATCH_UP:
            pass
        assert message == {"move": 1}

    run(scenario)


def test_a_listener_that_came_before_its_hub_had_subscribed_catches_up():
    async def scenario(layer):
        assert await (await listening(Hub(layer))).get() == CATCH_UP

    run(scenario)
