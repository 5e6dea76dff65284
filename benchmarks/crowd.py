"""Simulated players and watchers, through the public routes and sockets."""

import asyncio
import json
import math
import random
import re
import time
from bisect import bisect_left
from dataclasses import dataclass, field
from datetime import date
from operator import itemgetter
from typing import Any

from benchmarks.wires import Http, Socket, cookie_of
from tests.support.arrival import LEADERBOARD, PAGE, START

ARRIVAL_SECONDS = 30
MOVE_SECONDS = 2
WATCHERS_SECONDS = 10
"""The watchers connect over this long, before the first player arrives."""
_RANKED = re.compile(rb'"ranked":(\d+)[,}]')


@dataclass
class Crowd:
    urls: list[str]
    lines: list[list[str]]
    """Each player's own win, worked out before the run."""
    day: date
    language: str = "en"
    acks: list[float] = field(default_factory=list)
    starts: list[float] = field(default_factory=list)
    wins: list[float] = field(default_factory=list)
    """When each winning move was sent."""
    logs: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """What was acknowledged, by game."""
    seen: list[list[tuple[float, int]]] = field(default_factory=list)
    """For each watcher, when it heard of how many ranked wins."""
    bandwidths: list[float] = field(default_factory=list)
    """For each watcher, the bytes a second on the wire from the first win to the last."""

    async def play(self, index: int, session: str, share: float) -> None:
        await asyncio.sleep(share * ARRIVAL_SECONDS)
        url, began = self.urls[index % len(self.urls)], time.perf_counter()
        cookie = cookie_of(session, self.language)
        async with Http(url, cookie) as http:
            for path in PAGE:
                await http.ask("GET", path)
            async with Socket(url, LEADERBOARD.format(day=self.day), lambda _: None, cookie):
                game = json.loads(await http.ask("POST", START.format(day=self.day)))
        log = self.logs[game["id"]] = []
        frames: asyncio.Queue[bytes] = asyncio.Queue()
        async with Socket(url, f"games/{game['id']}/", frames.put_nowait, cookie) as socket:
            assert (await frames.get()).startswith(b'{"type":"game"')
            self.starts.append(time.perf_counter() - began)
            due = time.perf_counter() + (1 + random.Random(index).random()) * MOVE_SECONDS
            for seq, move in enumerate(self.lines[index]):
                await asyncio.sleep(due + seq * MOVE_SECONDS - time.perf_counter())
                action, sent = {"do": move, "at": 1000 * MOVE_SECONDS * seq}, time.perf_counter()
                socket.send({"type": "actions", "seq": seq, "actions": [action]})
                while (answer := await frames.get()).startswith(b'{"type":"game"'):
                    pass  # The server may tell the game's state at any time.
                self.acks.append(time.perf_counter() - sent)
                assert answer.startswith(b'{"type":"ack","seq":%d,' % (seq + 1)), answer
                log.append(action)
            assert json.loads(answer)["game"]["standing"] == "ranked", answer
            self.wins.append(sent)

    async def watch(self, index: int, share: float, until: int) -> None:
        await asyncio.sleep(share * WATCHERS_SECONDS)
        heard: list[tuple[float, int]] = []
        winning, over = asyncio.Event(), asyncio.Event()

        def hear(frame: bytes) -> None:
            if ranked := _RANKED.search(frame[-50:]):
                heard.append((time.perf_counter(), int(ranked[1])))
            if not ranked or int(ranked[1]):
                winning.set()
            if not ranked or int(ranked[1]) >= until:
                over.set()

        async with Socket(self.urls[index % len(self.urls)], f"daily/{self.day}/", hear) as socket:
            self.seen.append(heard)
            await winning.wait()
            began, before = time.perf_counter(), socket.wire_bytes
            await over.wait()
        self.bandwidths.append((socket.wire_bytes - before) / (time.perf_counter() - began))
        assert heard[-1][1] >= until, "A watcher's socket closed."

    def delays(self) -> list[float]:
        """For the nth win, how long until the last watcher had heard of n wins."""

        def heard_at(heard: list[tuple[float, int]], count: int) -> float:
            index = bisect_left(heard, count, key=itemgetter(1))
            return heard[index][0] if index < len(heard) else math.inf

        return [
            max(heard_at(heard, count) for heard in self.seen) - sent
            for count, sent in enumerate(sorted(self.wins), start=1)
        ]
