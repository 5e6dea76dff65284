"""What it costs a web host to be far from PostgreSQL. Simulated players go to it directly."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from benchmarks.measuring import percentile, show
from tests.support.arrival import LEADERBOARD, PAGE, START
from tests.support.hosts.pages import ACK_TIMEOUT
from tests.support.hosts.playing import BELIEVABLE_MINUTES
from tests.support.hosts.site import ROUND_TRIP_MS, SiteOnHosts
from tests.support.visitors import hear, tell, winning_line

PLAYERS = 24
ALONE = 6
"""This many of them arrive, move and win one at a time. The others do so all at once."""
RUSH_SECONDS = 4


class _Player:
    def __init__(self, site: SiteOnHosts, web: int) -> None:
        self._site, self._visitor = site, site.account(web)

    def open_page(self) -> float:
        began = time.perf_counter()
        self._visitor.get(PAGE[0]).raise_for_status()
        return time.perf_counter() - began

    def open_pages(self, until: float) -> int:
        """Returns how many it got by then."""
        count = 0
        while True:
            self.open_page()
            if time.perf_counter() > until:
                return count
            count += 1

    def arrive(self) -> float:
        day, began = datetime.now(UTC).date(), time.perf_counter()
        for path in PAGE:
            self._visitor.get(path).raise_for_status()
        with self._visitor.socket(LEADERBOARD.format(day=day)):
            game = self._visitor.ok("POST", START.format(day=day).removeprefix("/api/v1/"))
        self._socket = self._visitor.socket(f"games/{game['id']}/")
        self._game = hear(self._socket, "game")["game"]
        return time.perf_counter() - began

    def get_going(self) -> None:
        """Works out a win and makes its first move, which also starts the game's count."""
        self._line = winning_line(self._site.backdate_start(self._game, BELIEVABLE_MINUTES))
        self.move()

    def move(self, count: int = 1) -> float:
        moves, self._line = self._line[:count], self._line[count:]
        began = time.perf_counter()
        tell(self._socket, self._game, *moves)
        answer = hear(self._socket, where=lambda frame: frame["type"] != "game")
        assert answer["type"] == "ack", answer
        self._game = answer["game"]
        return time.perf_counter() - began

    def come_to_the_last_move(self) -> None:
        self.move(len(self._line) - 1)


def _measure(site: SiteOnHosts, web: int) -> tuple[dict[str, list[float]], float]:
    """Returns the times of each thing, and the pages a second."""
    players = [_Player(site, web) for _ in range(PLAYERS)]
    alone, together = players[:ALONE], players[ALONE:]
    with ThreadPoolExecutor(PLAYERS) as pool:
        list(pool.map(_Player.open_page, players * 3))  # Every thread gets its connection.
        times = {
            "A page": [each.open_page() for each in alone * 3],
            "An arrival": [each.arrive() for each in alone],
            f"{len(together)} arrivals at once": list(pool.map(_Player.arrive, together)),
        }
        for each in players:
            each.get_going()
        times["A move"] = list(_moves(alone * 3))

        until = time.perf_counter() + RUSH_SECONDS
        asking = pool.map(lambda each: each.open_pages(until), together)
        times["A move in a rush of pages"] = list(_moves(alone * 3))
        pages_a_second = sum(asking) / RUSH_SECONDS

        list(pool.map(_Player.come_to_the_last_move, players))
        times["A win"] = [each.move() for each in alone]
        times[f"{len(together)} wins at once"] = list(pool.map(_Player.move, together))
    return times, pages_a_second


def _moves(players: list[_Player]) -> Iterator[float]:
    for player in players:
        time.sleep(0.05)
        yield player.move()


def run(site: SiteOnHosts) -> Iterator[str]:
    """Yields each promise that is broken."""
    print(f" Near PostgreSQL, and {ROUND_TRIP_MS} ms from it: the median and the slowest, in ms")
    site.wait_until_idle()
    (near, near_rate), (far, far_rate) = _measure(site, 0), _measure(site, -1)
    for what in near:
        show(what, f"near {_in_ms(near[what])}; far {_in_ms(far[what])}")
        if max(far[what]) > ACK_TIMEOUT and ("move" in what or "win" in what):
            yield f"{what} outlasted the client's patience"
    show("Pages a second", f"near {near_rate:.0f}; far {far_rate:.0f}")


def _in_ms(seconds: list[float]) -> str:
    return f"{1000 * percentile(seconds, 0.5):.0f}, {1000 * max(seconds):.0f}"
