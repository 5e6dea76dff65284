"""Midnight: everyone starts the daily at once and plays it out, while as many watch the board.

python -m benchmarks.load MODE PLAYERS [--stored GAMES] [--opens-page]
"""

import asyncio
import contextlib
import json
import resource
from collections import defaultdict
from collections.abc import Awaitable
from uuid import UUID

import psutil
import typer
import uvloop

from benchmarks.crowd import ARRIVAL_SECONDS, WATCHERS_SECONDS, Crowd
from benchmarks.measuring import SEEDING, idle_site, show, spread
from game import Deal
from game.log import Play
from tests.support.sites import Site

LONGEST_SECONDS = 240
STEADY_SECONDS = 25


def cpu_seconds(site: Site) -> dict[str, float]:
    parts = {"web": site.webs}
    if stores := getattr(site, "stores", None):
        parts |= {"PostgreSQL": [stores.postgres], "Redis": [stores.redis]}
    seconds = dict.fromkeys(parts, 0.0)
    for name, processes in parts.items():
        for root in (psutil.Process(each.child.pid) for each in processes):
            for process in [root, *root.children()]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    seconds[name] += sum(process.cpu_times()[:4])
    return seconds | {"the generator": sum(psutil.Process().cpu_times()[:2])}


def web_bytes(site: Site) -> int:
    return sum(psutil.Process(web.child.pid).memory_info().rss for web in site.webs)


async def measure_costs(site: Site, crowd: Crowd, empty_bytes: int, sockets: int) -> None:
    """A move's while everyone is playing and nobody has won. An arrival's is the rest, before."""
    idle = cpu_seconds(site)
    await asyncio.sleep(ARRIVAL_SECONDS + 5)
    arrived, early_moves = cpu_seconds(site), len(crowd.acks)
    await asyncio.sleep(STEADY_SECONDS)
    moves = len(crowd.acks) - early_moves
    a_move = {name: (now - arrived[name]) / moves for name, now in cpu_seconds(site).items()}
    an_arrival = {
        name: (arrived[name] - idle[name] - early_moves * cost) / len(crowd.starts)
        for name, cost in a_move.items()
    }
    for what, costs in [
        (f"a move, at {moves / STEADY_SECONDS:.0f} a second", a_move),
        ("an arrival", an_arrival),
    ]:
        show(f"CPU in ms for {what}", ", ".join(f"{n} {1000 * s:.2f}" for n, s in costs.items()))
    show("Web memory a socket", f"{(web_bytes(site) - empty_bytes) / sockets / 1024:.0f} KB")


async def rush(site: Site, crowd: Crowd, sessions: list[str]) -> list[BaseException]:
    count = len(sessions)

    async def after_the_watchers(part: Awaitable[None]) -> None:
        await asyncio.sleep(WATCHERS_SECONDS + 1)
        await part

    playing = [
        measure_costs(site, crowd, web_bytes(site), sockets=2 * count),
        *(crowd.play(index, session, index / count) for index, session in enumerate(sessions)),
    ]
    watching = (crowd.watch(index, index / count, until=count) for index in range(count))
    parts = [*watching, *map(after_the_watchers, playing)]
    bounded = (asyncio.wait_for(part, LONGEST_SECONDS) for part in parts)
    return list(filter(None, await asyncio.gather(*bounded, return_exceptions=True)))


def games_stored_wrongly(site: Site, crowd: Crowd) -> int:
    games = "FROM play_game WHERE kind = 'daily'"
    actions = f'SELECT game_id, "do", at FROM play_action WHERE game_id IN (SELECT id {games})'
    logs = defaultdict(list)
    for key, do, at in site.sql(f"{actions} ORDER BY seq"):
        logs[key].append({"do": do, "at": at})
    wrong = 0
    for key, deal, position in site.sql(f"SELECT id, deal_id, CAST(position AS text) {games}"):
        replayed = Play(Deal.parse(deal).layout(), [action["do"] for action in logs[key]]).position
        played = crowd.logs.get(str(UUID(str(key))))
        wrong += logs[key] != played or replayed.to_json() != json.loads(position)
    return wrong


def run(mode: str, players: int, stored: int = 10_000, opens_page: bool = False) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    who = f"{players:,} players{' who open the whole page' if opens_page else ''}"
    print(f" {mode}: {who}, as many watchers, {stored:,} games stored before")
    with idle_site(mode) as site:
        sessions = json.loads(site.run(f"{SEEDING}; print_regulars({players}, {stored})"))
        site.wait_until_idle()
        crowd = Crowd(site.urls, opens_page)
        errors = uvloop.run(rush(site, crowd, sessions))
        show("From arriving to playing", spread(crowd.starts))
        show(f"Acknowledgements ({len(crowd.acks):,})", spread(crowd.acks), "p95 100 ms")
        show(
            f"A win reaching every watcher ({len(crowd.wins):,})",
            spread(crowd.delays() or [0]),
            "max 2,000 ms",
        )
        show("Errors", f"{len(errors)} {repr(errors[0])[:80] if errors else ''}", "0")
        show(
            "Games whose log or position differs from what was played",
            games_stored_wrongly(site, crowd),
            "0",
        )


def main() -> None:
    for players in (100, 1000, 1500):
        run("embedded", players)
    run("service", 1000)
    run("service", 1000, stored=100_000)
    for players in (1500, 2000):
        run("service", players)
    for players in (600, 1000):
        run("service", players, opens_page=True)


if __name__ == "__main__":
    typer.run(run)
