"""What else a site is busy with at midnight: a race, the miner, hints, reminders and grading."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Iterator
from datetime import UTC, datetime

from benchmarks import release_2
from benchmarks.coach import ask
from benchmarks.crowd import ARRIVAL_SECONDS
from benchmarks.measuring import SEEDING, show, spread
from benchmarks.race import DRAW_RACE, hold_race, plan_race
from benchmarks.reminders import push_service
from benchmarks.wires import cookie_of
from tests.support.sites import Site

RACERS = 100
SECONDS = 60
_NEWEST_PUZZLE = "SELECT max(id) FROM puzzles_puzzle"
_EMPTY_THE_SHELVES = f"DELETE FROM puzzles_puzzle WHERE id < ({_NEWEST_PUZZLE})"
_START_MINING = "from snowberry.puzzles.supply import *; restock.ask(NEWCOMER)"
_LEAVE_UNGRADED = """INSERT INTO coach_ungraded (game_id, stopped_at)
    SELECT id, '2000-01-01 00:00:00' FROM play_game"""
_START_CHORES = """UPDATE platform_job SET due_at = '2000-01-01 00:00:00'
    WHERE name IN ('reminders.queue', 'coach.grade_in_idle_time') AND NOT is_running"""


@contextlib.contextmanager
def chores(site: Site, absent: int) -> Iterator[Callable[[], Awaitable[None]]]:
    """Yields what gives the worker its chores, as the first player arrives.

    The reminders of `absent` more players fall due, and every stored game waits for its grade.
    """

    def fall_due() -> None:
        site.sql(f"UPDATE reminders_choices SET deal = true, hour = {datetime.now(UTC).hour}")
        site.sql(_LEAVE_UNGRADED)
        site.sql(_START_CHORES)

    async def follow() -> None:
        await asyncio.to_thread(fall_due)
        await asyncio.sleep(ARRIVAL_SECONDS)
        await asyncio.to_thread(show_done, "while players arrived")

    def show_done(when: str) -> None:
        [(grades,)] = site.sql("SELECT count(*) FROM coach_grade")
        show(f"Done {when}", f"{taken():,} of {absent:,} reminders, {grades:,} grades")

    with push_service() as (url, taken):
        site.run(f"{SEEDING}; subscribe_crowd({absent}, '{url}')")
        yield follow
        show_done("by the end")


def all_of(site: Site, sessions: list[str], is_release_2: bool) -> list[Awaitable[None]]:
    cookies = list(map(cookie_of, sessions))
    plan = plan_race(site, cookies, release_2.DRAW_RACE if is_release_2 else DRAW_RACE)
    site.sql(_EMPTY_THE_SHELVES)
    site.run(release_2.START_MINING if is_release_2 else _START_MINING)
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
