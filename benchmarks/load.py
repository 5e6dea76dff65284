"""Midnight: everyone starts the daily at once and plays it out, while others watch the board.

python -m benchmarks.load MODE PLAYERS [--watchers N] [--stored GAMES] [--release CHECKOUT] [--busy]
    [--language CODE]

CHECKOUT is a built checkout of release 2.0, which has no grades, check for copies or reminders.
"""

import asyncio
import contextlib
import json
import time
from collections import defaultdict
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from uuid import UUID

import psutil
import typer
import uvloop

from benchmarks import release_2, sideshows
from benchmarks.copies import honest_wins
from benchmarks.crowd import ARRIVAL_SECONDS, WATCHERS_SECONDS, Crowd
from benchmarks.measuring import SEEDING, allow_many_sockets, cpu_seconds, idle_site, show, spread
from game import Deal
from game.log import Play
from tests.support.processes import wait_for
from tests.support.sites import Site

LONGEST_SECONDS = 400
STEADY_SECONDS = 25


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


async def rush(
    site: Site, crowd: Crowd, sessions: list[str], watchers: int, *beside: Awaitable[None]
) -> list[BaseException]:
    count = len(sessions)

    async def after_the_watchers(part: Awaitable[None]) -> None:
        await asyncio.sleep(WATCHERS_SECONDS + 1)
        await part

    playing = [
        *beside,
        measure_costs(site, crowd, web_bytes(site), sockets=count + watchers),
        *(crowd.play(index, session, index / count) for index, session in enumerate(sessions)),
    ]
    watching = (crowd.watch(index, index / watchers, until=count) for index in range(watchers))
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


def show_checks(site: Site) -> None:
    ended = time.monotonic()
    waiting = "SELECT count(*) FROM moderation_knownline WHERE is_waiting AND origin = 'win'"
    wait_for(lambda: site.sql(waiting) == [(0,)], "the checks for copies")
    show("The last win is checked for copying", f"{time.monotonic() - ended:.1f} s after the run")
    show("Wins held", site.sql("SELECT count(*) FROM play_game WHERE standing = 'held'")[0][0], "0")


def run(
    mode: str,
    players: int,
    watchers: int = 1000,
    stored: int = 10_000,
    release: str = "",
    busy: bool = False,
    language: str = "en",
) -> None:
    allow_many_sockets()
    what = f"release 2.0 as {mode}" if release else mode
    print(f" {what}: {players:,} players, {watchers:,} watchers, {stored:,} games stored before")
    with contextlib.ExitStack() as stack:
        site = stack.enter_context(
            release_2.idle_site(mode, release) if release else idle_site(mode)
        )
        day, everyone = datetime.now(UTC).date(), players + (sideshows.RACERS if busy else 0)
        [(deal,)] = site.sql(f"SELECT deal_id FROM daily_day WHERE date = '{day}'")
        chores = None if release else stack.enter_context(sideshows.chores(site, absent=players))
        with ThreadPoolExecutor(1) as thread:
            seeded = thread.submit(site.run, f"{SEEDING}; print_regulars({everyone}, {stored})")
            crowd = Crowd(site.urls, honest_wins(deal, players), day, language)
        sessions = json.loads(seeded.result())
        site.wait_until_idle()
        beside = sideshows.all_of(site, sessions[players:], bool(release)) if busy else []
        beside += [chores()] if chores else []
        errors = uvloop.run(rush(site, crowd, sessions[:players], watchers, *beside))
        show("From arriving to playing", spread(crowd.starts))
        show(f"Acknowledgements ({len(crowd.acks):,})", spread(crowd.acks), "p95 100 ms")
        show(
            f"A win reaching every watcher ({len(crowd.wins):,})",
            spread(crowd.delays() or [0]),
            "max 2,000 ms",
        )
        most = max(crowd.bandwidths, default=0)
        show("On the wire, to a watcher", f"at most {most:,.0f} B a second", "2,000")
        if not release:
            show_checks(site)
        show("Errors", f"{len(errors)} {repr(errors[0])[:80] if errors else ''}", "0")
        show(
            "Games whose log or position differs from what was played",
            games_stored_wrongly(site, crowd),
            "0",
        )


def main() -> None:
    run("embedded", 1000)
    run("service", 1000)
    run("service", 3000)
    run("service", 1000, watchers=10_000)
    run("service", 1000, busy=True)


if __name__ == "__main__":
    typer.run(run)
