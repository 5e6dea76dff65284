"""Simulated players and watchers, through the public routes and sockets."""

import asyncio
import json
import random
import re
import time
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.client import connect

from game import Position
from solver import solve

ARRIVAL_SECONDS = 30
MOVE_SECONDS = 2
CSRF = "a" * 32
_RANKED = re.compile(r'"ranked":(\d+)}$')


@dataclass
class Crowd:
    urls: list[str]
    acks: list[float] = field(default_factory=list)
    starts: list[float] = field(default_factory=list)
    wins: list[float] = field(default_factory=list)
    """When each winning move was sent."""
    logs: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """What was acknowledged, by game."""
    seen: list[list[tuple[float, int]]] = field(default_factory=list)
    """For each watcher, when it heard of how many ranked wins."""

    def _socket(self, index: int, path: str, cookie: str = "") -> connect:
        address = f"ws{self.urls[index % len(self.urls)][4:]}/ws/v1/{path}"
        options: dict[str, Any] = {"proxy": None, "ping_interval": None, "open_timeout": 30}
        return connect(address, additional_headers={"Cookie": cookie}, **options)

    async def _request(self, index: int, request: str, cookie: str) -> Any:
        # By hand: a full client would take more of the two cores than the server does.
        host, port = self.urls[index % len(self.urls)][7:].split(":")
        reader, writer = await asyncio.open_connection(host, port)
        headers = f"Host: {host}\r\nCookie: {cookie}\r\nX-CSRFToken: {CSRF}\r\nConnection: close"
        writer.write(f"{request} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        assert head[9:10] == b"2", body
        return json.loads(body)

    async def play(self, index: int, session: str, share: float) -> None:
        await asyncio.sleep(share * ARRIVAL_SECONDS)
        cookie, began = f"sessionid={session}; csrftoken={CSRF}", time.perf_counter()
        await self._request(index, "GET /api/v1/daily/today/", cookie)
        game = await self._request(index, "POST /api/v1/daily/today/attempt/", cookie)
        line = solve(Position.from_json(game["position"])).notation.split()
        log = self.logs[game["id"]] = []
        async with self._socket(index, f"games/{game['id']}/", cookie) as socket:
            await socket.recv()
            self.starts.append(time.perf_counter() - began)
            due = time.perf_counter() + random.Random(index).random() * MOVE_SECONDS
            for seq, move in enumerate(line):
                await asyncio.sleep(due + seq * MOVE_SECONDS - time.perf_counter())
                action, sent = {"do": move, "at": 1000 * MOVE_SECONDS * seq}, time.perf_counter()
                await socket.send(json.dumps({"type": "actions", "seq": seq, "actions": [action]}))
                answer = json.loads(await socket.recv())
                self.acks.append(time.perf_counter() - sent)
                assert (answer["type"], answer.get("seq")) == ("ack", seq + 1), answer
                log.append(action)
            assert answer["game"]["standing"] == "ranked", answer
            self.wins.append(sent)

    async def watch(self, index: int, share: float, until: int) -> None:
        await asyncio.sleep(share * 5)
        async with self._socket(index, "daily/today/") as socket:
            self.seen.append(heard := [])
            async for frame in socket:
                ranked = int(_RANKED.findall(str(frame)[-30:])[0])
                heard.append((time.perf_counter(), ranked))
                if ranked >= until:
                    return

    def delays(self) -> list[float]:
        """For the nth win, how long until the last watcher had heard of n wins."""
        return [
            max(next((at for at, ranked in heard if ranked >= count), 1e9) for heard in self.seen)
            - sent
            for count, sent in enumerate(sorted(self.wins), start=1)
        ]
