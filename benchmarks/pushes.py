"""What Redis sends for a move, as web processes are added.

python -m benchmarks.pushes [--release CHECKOUT]
"""

import asyncio
import contextlib
import json
import time
from collections.abc import Callable
from typing import Any

import redis
import typer
import uvloop

from benchmarks import release_2
from benchmarks.measuring import idle_site, show
from benchmarks.wires import Socket
from tests.support.processes import wait_for
from tests.support.sites import Site

PROCESSES = (2, 4, 8)
PLAYERS = 64
MOVES = 20
MOVE_SECONDS = 0.25
"""Faster than people play, so that few players give a crowd's rate of moves."""


def _cookie(player: Any) -> str:
    return str(player.cookie_header()["Cookie"])


async def _play(url: str, player: Any, game: dict[str, Any], delay: float) -> None:
    frames = asyncio.Queue[bytes]()
    async with Socket(url, f"games/{game['id']}/", frames.put_nowait, _cookie(player)) as socket:
        first = json.loads(await frames.get())["seq"]
        await asyncio.sleep(delay)
        for seq in range(first, first + MOVES):
            action = {"do": "undo" if seq % 2 else "1a", "at": seq}
            socket.send({"type": "actions", "seq": seq, "actions": [action]})
            while (answer := await frames.get()).startswith(b'{"type":"game"'):
                pass  # The server may tell the game's state at any time.
            assert answer.startswith(b'{"type":"ack"'), answer
            await asyncio.sleep(MOVE_SECONDS)


async def bytes_a_move(
    site: Site, games: dict[Any, dict[str, Any]], also_follows: Callable[[dict[str, Any]], str]
) -> float:
    """Players are spread over the processes, and any second socket is on the next one."""
    server = redis.Redis.from_url(site.env["REDIS_URL"])
    urls = site.urls * (PLAYERS + 1)
    async with contextlib.AsyncExitStack() as sockets:
        for url, (player, game) in zip(urls[1:], games.items(), strict=False):
            if path := also_follows(game):
                await sockets.enter_async_context(
                    Socket(url, path, lambda _: None, _cookie(player))
                )
        before = server.info("stats")["total_net_output_bytes"]
        await asyncio.gather(
            *(
                _play(urls[index], player, game, MOVE_SECONDS * index / PLAYERS)
                for index, (player, game) in enumerate(games.items())
            )
        )
        return float(server.info("stats")["total_net_output_bytes"] - before) / (PLAYERS * MOVES)


def start_race(racers: list[Any]) -> tuple[str, dict[Any, dict[str, Any]]]:
    host = racers[0]
    path = f"races/{host.ok('POST', 'races/', {'deals': 1, 'minutes': 10})['id']}/"
    for racer in racers[1:]:
        racer.ok("POST", f"{path}join/")
    host.ok("POST", f"{path}start/")
    wait_for(lambda: host.read(path)["game"], "the race to start")
    return path, {racer: racer.read(path)["game"] for racer in racers}


def run(release: str = "") -> None:
    with release_2.idle_site("service", release) if release else idle_site("service") as site:
        casual = {(player := site.visitor()): player.deal() for _ in range(PLAYERS)}
        race, raced = start_race([site.visitor() for _ in range(PLAYERS)])
        cases = {
            "a game": (casual, lambda _: ""),
            "a game that is open on two processes": (casual, lambda it: f"games/{it['id']}/"),
            "a race that every process shows": (raced, lambda _: race),
        }
        for processes in PROCESSES:
            while len(site.webs) < processes:
                site.add_web()
                site.webs[-1].wait()
            time.sleep(3)  # A new process's first pushes are not for a move.
            for name, case in cases.items():
                size = uvloop.run(bytes_a_move(site, *case))
                show(f"{processes} processes, {name}", f"{size:,.0f} B a move", "flat")


def main() -> None:
    run()


if __name__ == "__main__":
    typer.run(run)
