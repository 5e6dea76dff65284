"""How sockets and requests share the few threads that there are."""

import asyncio
import io
import math
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from django.http import FileResponse, HttpResponse, StreamingHttpResponse

from snowberry.hosting.bridge import Bridge, environ_of
from snowberry.platform import distance
from snowberry.platform.sockets.batching import MOST_ITEMS, Batcher


@pytest.fixture(autouse=True)
def clock():
    """The real one: an event loop's timers need it."""


pytestmark = pytest.mark.usefixtures("unthrottled")


def test_a_batch_gathers_those_waiting_and_gives_each_its_own_answer():
    sizes = []

    def double(numbers):
        sizes.append(len(numbers))
        return [2 * number for number in numbers]

    async def rush(batcher):
        return await asyncio.gather(*map(batcher.join, range(MOST_ITEMS + 3)))

    answers = asyncio.run(rush(Batcher(ThreadPoolExecutor(1), double)))
    assert (answers, sizes) == (list(range(0, 2 * (MOST_ITEMS + 3), 2)), [MOST_ITEMS, 3])


def test_a_batch_that_fails_or_is_left_tells_the_rest_and_the_next_one_runs():
    async def go(batcher):
        failed = await asyncio.gather(batcher.join(0), batcher.join(1), return_exceptions=True)
        leaving, staying = (asyncio.create_task(batcher.join(number)) for number in (2, 4))
        await asyncio.sleep(0)
        leaving.cancel()
        return list(map(type, failed)), await staying

    batcher = Batcher(ThreadPoolExecutor(1), lambda numbers: [8 // number for number in numbers])
    assert asyncio.run(go(batcher)) == ([ZeroDivisionError] * 2, 2)


def bridge_to(view, threads=4):
    def site(environ, start_response):
        response = view(environ["PATH_INFO"])
        response.close = lambda: closed.append(environ["PATH_INFO"])
        start_response("200 OK", [("Set-Cookie", " a=1"), ("Set-Cookie", " b=2")])
        return response

    bridge = Bridge(site, threads)
    bridge.closed = closed = []
    return bridge


class Client:
    """Takes `reads` messages, and then leaves or, if it `stays`, merely stops reading."""

    def __init__(self, reads=None, stays=False):
        self.sent, self.reads, self.stays = [], reads, stays
        self.has_stopped = asyncio.Event()

    async def ask(self, bridge, path):
        await asyncio.wait_for(bridge.answer({"PATH_INFO": path}, self.receive, self.send), 30)
        return [message["body"] for message in self.sent[1:]]

    async def send(self, message):
        self.sent.append(message)
        if len(self.sent) == self.reads:
            self.has_stopped.set()
            if self.stays:
                await asyncio.Future()

    async def receive(self):
        await (asyncio.Future() if self.stays else self.has_stopped.wait())
        return {"type": "http.disconnect"}


def ask_together(bridge, *paths):
    async def together():
        return await asyncio.gather(*(Client().ask(bridge, path) for path in paths))

    return asyncio.run(together())


@pytest.fixture
def long_turns(monkeypatch):
    monkeypatch.setattr("snowberry.hosting.bridge.TURN_SECONDS", 60)


@pytest.fixture
def chunk_a_piece(monkeypatch):
    monkeypatch.setattr("snowberry.hosting.bridge.PIECE_SECONDS", 0)


def test_requests_take_turns_though_threads_are_free(long_turns):
    handed_over, done_by_then = [], []

    class Counting(ThreadPoolExecutor):
        def submit(self, work, *args):
            done_by_then.append([each.done() for each in handed_over])
            handed_over.append(super().submit(work, *args))
            return handed_over[-1]

    async def three():
        asking = asyncio.gather(*(Client().ask(bridge, path) for path in "abc"))
        for _ in range(10):  # Enough for each to get as far as it can.
            await asyncio.sleep(0)
        may_answer.set()
        await asking

    may_answer = threading.Event()
    bridge = bridge_to(lambda path: HttpResponse(may_answer.wait(30)))
    bridge._threads.submit = Counting(4).submit
    asyncio.run(three())
    assert done_by_then == [[], [True], [True, True]]


def test_a_slow_request_does_not_keep_the_next_waiting():
    quick_is_done = threading.Event()

    def view(path):
        if path == "/quick":
            quick_is_done.set()
        return HttpResponse("done" if quick_is_done.wait(10) else "waited in vain")

    assert ask_together(bridge_to(view), "/slow", "/quick") == [[b"done"]] * 2


def test_a_balancers_health_check_waits_for_a_thread_but_not_for_the_queue(monkeypatch):
    monkeypatch.setattr("snowberry.hosting.bridge.TURN_SECONDS", 0)
    served, may_answer = [], threading.Event()

    def view(path):
        served.append(path)
        return HttpResponse(may_answer.wait(30))

    async def rush_then_check():
        rush = asyncio.gather(*(Client().ask(bridge, path) for path in "abc"))
        await asyncio.sleep(0.05)
        check = asyncio.create_task(Client().ask(bridge, "/healthz"))
        await asyncio.sleep(0.05)
        may_answer.set()
        await asyncio.gather(rush, check)

    bridge = bridge_to(view, threads=1)
    asyncio.run(rush_then_check())
    assert served == ["a", "/healthz", "b", "c"]


def test_far_from_the_database_many_requests_wait_for_it_together(long_turns, monkeypatch):
    monkeypatch.setattr(distance, "_quickest_trip", 0.02)
    together = threading.Barrier(16, timeout=30)
    bridge = bridge_to(lambda path: HttpResponse(together.wait() >= 0))
    assert ask_together(bridge, *map(str, range(16))) == [[b"True"]] * 16


def test_one_quick_round_trip_shows_that_the_database_is_near(monkeypatch):
    def connect(*trips):
        waits = iter(trips)
        link = SimpleNamespace(execute=lambda _: clock.append(clock[-1] + next(waits)))
        distance.measure(SimpleNamespace(vendor="postgresql", connection=link))
        return distance.is_far()

    clock = [0]
    monkeypatch.setattr(distance, "_quickest_trip", math.inf)
    monkeypatch.setattr(distance, "time", SimpleNamespace(perf_counter=lambda: clock[-1]))
    assert not distance.is_far()
    assert [connect(*[0.02] * 5), connect(0.02, 0.0002), connect(*[0.02] * 5)] == [1, 0, 0]


def test_a_download_goes_out_whole_and_in_pieces(chunk_a_piece):
    bridge, client = bridge_to(lambda _: StreamingHttpResponse(["a", "", "b"])), Client()
    assert asyncio.run(client.ask(bridge, "/")) == [b"a", b"b", b""]
    start, *pieces = client.sent
    assert start["headers"] == [(b"Set-Cookie", b"a=1"), (b"Set-Cookie", b"b=2")]
    assert ([piece["more_body"] for piece in pieces], bridge.closed) == ([True, True, False], ["/"])


def test_a_file_takes_one_turn(chunk_a_piece):
    bridge = bridge_to(lambda _: FileResponse(io.BytesIO(bytes(200_000))))
    assert (ask_together(bridge, "/"), bridge.closed) == ([[bytes(200_000)]], ["/"])


def hundred_chunks_noted_in(made):
    def view(path):
        if path == "/page":
            made.append(path)
            return HttpResponse("page")
        return StreamingHttpResponse(made.append(path) or "chunk" for _ in range(100))

    return view


def test_a_download_stops_when_its_client_leaves(chunk_a_piece):
    made = []
    bridge = bridge_to(hundred_chunks_noted_in(made))
    asyncio.run(Client(reads=3).ask(bridge, "/download"))
    assert (len(made) <= 3, bridge.closed) == (True, ["/download"])


def test_a_download_waits_for_a_slow_reader_and_holds_no_thread(chunk_a_piece):
    async def beside_a_stalled_reader():
        reader = Client(reads=2, stays=True)
        stalled = asyncio.create_task(reader.ask(bridge, "/stalled"))
        await reader.has_stopped.wait()
        assert len(await Client().ask(bridge, "/other")) == 101
        stalled.cancel()

    made = []
    bridge = bridge_to(hundred_chunks_noted_in(made), threads=1)
    asyncio.run(beside_a_stalled_reader())
    assert made.count("/stalled") == 1


def test_a_request_waits_for_one_piece_however_many_downloads_run(chunk_a_piece, long_turns):
    async def beside_four_downloads():
        last = Client(reads=10)
        downloads = [Client().ask(bridge, f"/{n}") for n in range(3)] + [last.ask(bridge, "/3")]
        running = asyncio.gather(*downloads)
        await last.has_stopped.wait()
        before = len(made)
        await bridge.answer({"PATH_INFO": "/page"}, Client().receive, Client().send)
        await running
        return made.index("/page") - before

    made = []
    bridge = bridge_to(hundred_chunks_noted_in(made))
    assert asyncio.run(beside_four_downloads()) <= 1


def test_a_download_that_fails_is_not_passed_off_as_whole(chunk_a_piece):
    bridge, client = bridge_to(lambda _: StreamingHttpResponse(1 / n for n in (1, 0))), Client()
    with pytest.raises(ZeroDivisionError):
        asyncio.run(client.ask(bridge, "/"))
    assert (client.sent[-1]["more_body"], bridge.closed) == (True, ["/"])


def test_repeated_headers_are_joined_and_one_cannot_pass_for_another():
    headers = [
        *((b"cookie", b"a=1"), (b"cookie", b"b=2")),
        *(
            (b"x-forwarded-for", b"one"),
            (b"x_forwarded_for", b"fake"),
            (b"x-forwarded-for", b"two"),
        ),
    ]
    scope = {"method": "GET", "path": "/", "query_string": b"", "scheme": "http"}
    environ = environ_of(scope | {"headers": headers, "server": ("localhost", 80)}, b"")
    assert (environ["HTTP_COOKIE"], environ["HTTP_X_FORWARDED_FOR"]) == ("a=1; b=2", "one,two")
