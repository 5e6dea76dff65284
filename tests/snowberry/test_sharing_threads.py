"""How sockets and requests share the few threads that there are."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from snowberry.hosting.bridge import PIECE_BYTES, Bridge, environ_of
from snowberry.platform.sockets.batching import MOST_ITEMS, Batcher


@pytest.fixture(autouse=True)
def clock():
    """The real one: an event loop's timers need it."""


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


async def ask(bridge, path):
    sent = []

    async def send(message):
        sent.append(message)

    await bridge.answer({"PATH_INFO": path}, send)
    return sent


def test_a_slow_request_does_not_keep_the_next_waiting():
    quick_is_done = threading.Event()

    def site(environ, start_response):
        start_response("200 OK", [])
        if environ["PATH_INFO"] == "/quick":
            quick_is_done.set()
        yield b"done" if quick_is_done.wait(30) else b"waited in vain"

    async def both(bridge):
        return await asyncio.gather(ask(bridge, "/slow"), ask(bridge, "/quick"))

    assert [sent[-1]["body"] for sent in asyncio.run(both(Bridge(site, 2)))] == [b"done"] * 2


def test_a_long_answer_goes_out_whole_and_in_pieces():
    chunks = [bytes([number]) * (PIECE_BYTES // 2) for number in range(5)]

    def site(environ, start_response):
        start_response("200 OK", [("Set-Cookie", " a=1"), ("Set-Cookie", " b=2")])
        yield from chunks

    start, *pieces = asyncio.run(ask(Bridge(site, 1), "/"))
    assert start["headers"] == [(b"Set-Cookie", b"a=1"), (b"Set-Cookie", b"b=2")]
    assert [piece["more_body"] for piece in pieces] == [True, True, False]
    assert b"".join(piece["body"] for piece in pieces) == b"".join(chunks)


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
