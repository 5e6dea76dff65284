"""Cutting a host off at the worst moment."""

import contextlib
import threading
import time

import httpx
import psycopg

from tests.support.processes import wait_for

_LOCKING_TALLIES = """SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE relation = 'rankings_tally'::regclass AND mode = 'RowExclusiveLock'
    AND client_addr = '{address}' AND {state}"""


def cut_off_in_a_win(playing, winner):
    """Cuts off the far host while it holds the locks of a daily's win, just before the commit.

    Those are the player's, the game's and the tallies', which other winners need too. The winner,
    a page from `start_daily`, never gets the answer and sends the win again. Returns the time of
    the cut.
    """
    site = playing.site
    winner.win()
    direct = site.visitor(-1)
    direct.cookies = dict(winner.visitor.cookies)

    def send_the_win():
        with contextlib.suppress(httpx.TransportError):
            path = f"games/{winner.game['id']}/actions/"
            direct.api("POST", path, {"seq": 0, "actions": winner.actions}, timeout=15)

    with psycopg.connect(site.env["DATABASE_URL"], autocommit=True) as watcher:

        def is_found(state):
            query = _LOCKING_TALLIES.format(address=site.far.address, state=state)
            return watcher.execute(query).fetchall()

        # The win is held up at its last write, so that the cut cannot miss it.
        with psycopg.connect(site.env["DATABASE_URL"]) as holder:
            holder.execute("LOCK TABLE rankings_tally IN EXCLUSIVE MODE")
            threading.Thread(target=send_the_win, daemon=True).start()
            wait_for(lambda: is_found("NOT granted"), "the win to reach the tallies")
            cut_at = time.monotonic()
            site.far.cut_off()
        wait_for(lambda: is_found("granted"), "the cut-off host to hold its locks", seconds=10)
    playing.take_in(winner)
    return cut_at
