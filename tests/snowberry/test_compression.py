"""What a crowd is sent. Frames are read by the `websockets` library's own client."""

import asyncio
import json
import random
import zlib

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory

from snowberry.hosting import compression
from tests.support.racing import Race

MOST_BYTES = 100_000


def boards(count, rows=50):
    """Leaderboards, each with one row more than the last at a random place."""
    chance, board = random.Random(1), []
    for _ in range(rows + count):
        board.insert(chance.randint(0, len(board)), {"win": f"{chance.getrandbits(128):x}"})
        if len(board) > rows:
            yield json.dumps(board[:rows])


async def echo(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        await send({"type": "websocket.send", "text": text})


def echoed(texts, sockets=1, **offer):
    """Sends each text on each socket, checks that it comes back, and gives the bytes of each."""
    config = uvicorn.Config(echo, lifespan="off", log_config=None, ws_max_size=MOST_BYTES)

    async def echo_on_one(port):
        sizes = []
        async with connect(f"ws://127.0.0.1:{port}", proxy=None, **offer) as client:
            receive = client.protocol.receive_data
            client.protocol.receive_data = lambda data: (sizes.append(len(data)), receive(data))
            for text in texts:
                await client.send(text)
                assert await client.recv() == text
            return sizes.copy()

    async def serve_and_echo():
        async with await asyncio.get_running_loop().create_server(
            lambda: compression.CompressingProtocol(config, ServerState(), {}), "127.0.0.1", 0
        ) as server:
            return [await echo_on_one(server.sockets[0].getsockname()[1]) for _ in range(sockets)]

    return asyncio.run(serve_and_echo())[-1]


def test_a_frame_costs_about_as_much_as_what_changed_in_it():
    first, *later = echoed(list(boards(20)))
    assert first > 800
    assert max(later) < 150


def test_a_small_frame_between_two_large_ones_leaves_the_second_readable_and_small():
    before, after = boards(2)
    assert echoed([before, '{"type":"pong"}', after])[-1] < 150


def test_sockets_that_are_sent_the_same_frames_share_their_compression(monkeypatch):
    compression._compress.cache_clear()
    on_the_server, make = [], zlib.compressobj

    def noting(*args, **options):
        on_the_server.extend(["zdict"] if "zdict" in options else [])
        return make(*args, **options)

    monkeypatch.setattr(zlib, "compressobj", noting)
    echoed(list(boards(5)), sockets=10)
    assert len(on_the_server) == 5


@pytest.mark.parametrize(
    "terms",
    [{"server_no_context_takeover": True}, {"server_max_window_bits": 9}, {}],
    ids=["no memory", "a small window", "the usual"],
)
def test_frames_are_readable_on_any_terms_and_when_larger_than_the_window(terms):
    texts = [*boards(3), *boards(3, rows=1000), "雪" * 2000, *boards(3)]
    sizes = echoed(texts, extensions=[ClientPerMessageDeflateFactory(**terms)])
    assert sum(sizes) < 0.7 * sum(map(len, texts))


def test_a_program_that_offers_no_compression_gets_plain_text():
    texts = list(boards(3))
    assert sum(echoed(texts, compression=None)) > sum(map(len, texts))


def test_a_frame_that_inflates_past_the_limit_closes_its_socket():
    with pytest.raises(ConnectionClosed, match="1009"):
        echoed([" " * (MOST_BYTES + 1)])


@pytest.mark.django_db
def test_the_lists_that_a_crowd_reads_again_and_again_are_compressed(owner, guest, win_daily):
    win_daily(owner)
    for path in (f"{Race(owner, guest).path}players/", "daily/today/leaderboard/"):
        answer = owner.api("GET", path)
        assert answer.headers["Content-Encoding"] == "gzip"
        assert answer.json()["results"][0]["player"] == "owner"
