"""Costly work is charged to whoever asks for it, and to nobody else."""

import asyncio
import threading

import pytest
from django.http import HttpResponse

from snowberry.games import practice
from snowberry.hosting import bridge
from snowberry.platform import pacing
from snowberry.platform.pacing import Bill, Pace
from snowberry.play.models import Action


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Event loops need the real one. Pacing gets one that only work and waiting move."""

    class Clock:
        now = cpu = 1000.0

        def monotonic(self):
            return self.now

        def thread_time(self):
            return self.cpu

        def work(self, seconds):
            self.now += seconds
            self.cpu += seconds

        async def sleep(self, seconds):
            self.now += seconds

        Semaphore = asyncio.Semaphore

    clock = Clock()
    monkeypatch.setattr(pacing, "time", clock)
    monkeypatch.setattr(pacing, "asyncio", clock)
    return clock


def work_often(pace, clock, sender, seconds, times):
    """Returns how long that took."""

    async def work():
        for _ in range(times):
            async with pace.turn(sender, bill := Bill()):
                bill.run(clock.work, seconds)

    began = clock.now
    asyncio.run(work())
    return clock.now - began


def test_costly_work_is_held_to_a_share_and_slows_nobody_else(clock):
    pace = Pace(at_once=1, share=0.2, burst=0.5)
    assert work_often(pace, clock, "greedy", 0.1, 5) == pytest.approx(0.5)
    assert work_often(pace, clock, "greedy", 0.1, 100) == pytest.approx(50, abs=1)
    assert work_often(pace, clock, "another", 0.1, 5) == pytest.approx(0.5)
    clock.now += 3
    assert work_often(pace, clock, "greedy", 0.1, 5) == pytest.approx(0.5)


def test_ordinary_work_is_never_charged(clock):
    assert work_often(Pace(1, 0.2, 0.5), clock, "busy", 0.01, 1000) == pytest.approx(10)


def test_nothing_is_charged_when_the_rates_are_lifted(clock, unthrottled):
    assert work_often(Pace(1, 0.2, 0.5), clock, "greedy", 1, 10) == pytest.approx(10)


@pytest.mark.parametrize(
    ("cookie_of", "address", "most_ahead"),
    [(lambda _: "one", "club", 1), (str, "elsewhere", 3)],
    ids=["one browser", "made-up cookies"],
)
def test_a_flood_has_few_places_in_the_queue(monkeypatch, cookie_of, address, most_ahead):
    monkeypatch.setattr(bridge, "TURN_SECONDS", 60)
    answered, may_answer = [], threading.Event()

    def site(environ, start_response):
        may_answer.wait(30)
        answered.append(environ["HTTP_COOKIE"])
        start_response("200 OK", [])
        return HttpResponse()

    async def ignore(_):
        pass

    async def flood_then_ask():
        served = bridge.Bridge(site, 4)
        senders = [*(("club", cookie_of(n)) for n in range(20)), (address, "bystander")]
        environs = [{"REMOTE_ADDR": at, "HTTP_COOKIE": cookie} for at, cookie in senders]
        asking = asyncio.gather(*(served.answer(each, None, ignore) for each in environs))
        await asyncio.sleep(0)
        may_answer.set()
        await asking

    asyncio.run(flood_then_ask())
    assert (answered.index("bystander"), len(answered)) == (most_ahead, 21)


def test_practice_copies_only_so_many_moves(guest, monkeypatch):
    monkeypatch.setattr(practice, "LONGEST_PRACTISED", 3)
    game = guest.act(guest.deal(), "2a", "restart", "1a", "ab", "bc", "undo", "ba", "ab")
    path = f"games/{game['id']}/practice/"
    assert guest.refused("POST", path, {"seq": 8}) == (400, "game_too_long")
    assert Action.objects.count() == 8
    assert guest.ok("POST", path, {"seq": 7})["line"] == ["1a", "ab", "ba"]
