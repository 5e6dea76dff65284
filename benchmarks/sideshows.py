"""What else a site may be busy with at midnight: a race, the miner, and hints."""

import asyncio
import time
from collections.abc import Awaitable

from benchmarks.coach import ask
from benchmarks.measuring import show, spread
from benchmarks.race import hold_race, plan_race
from benchmarks.wires import cookie_of
from tests.support.sites import Site

RACERS = 100
SECONDS = 60
_NEWEST_PUZZLE = "SELECT max(id) FROM puzzles_puzzle"
_EMPTY_THE_SHELVES = f"DELETE FROM puzzles_puzzle WHERE id < ({_NEWEST_PUZZLE})"


def all_of(site: Site, sessions: list[str]) -> list[Awaitable[None]]:
    cookies = list(map(cookie_of, sessions))
    plan = plan_race(site, cookies)
    site.sql(_EMPTY_THE_SHELVES)
    site.run("from snowberry.puzzles.supply import *; restock.ask(NEWCOMER)")
    return [
        hold_race(site, plan, cookies, RACERS, SECONDS),
        asyncio.to_thread(_keep_the_miner_busy, site),
        asyncio.to_thread(_ask_for_hints, site),
    ]


def _keep_the_miner_busy(site: Site) -> None:
    [(first,)] = site.sql(_NEWEST_PUZZLE)
    for _ in range(SECONDS // 2):
        site.sql(_EMPTY_THE_SHELVES)
        time.sleep(2)
    show("Puzzles mined meanwhile", site.sql(_NEWEST_PUZZLE)[0][0] - first)


def _ask_for_hints(site: Site) -> None:
    player, waits = site.visitor(), []
    for number in range(1, SECONDS // 2 + 1):
        waits.append(ask(player, player.act(player.deal(str(number)), "1a"), "hint")[0])
        time.sleep(2)
    show(f"A hint meanwhile ({len(waits)})", spread(waits))
