"""How long one player waits while another asks for something long.

python -m benchmarks.bystander MODE
"""

import contextlib
import functools
import itertools
import json
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import psycopg
import typer

from benchmarks.measuring import SEEDING, SITES, idle_site, show, spread, timed
from tests.support.processes import wait_for
from tests.support.sites import Site
from tests.support.visitors import PASSWORD, Visitor, hear, tell

DOWNLOAD = "/api/v1/me/games.json"
DOWNLOADS, DOWNLOADED_GAMES, MANY_GAMES = 4, 600, 20_000
NAME_THE_REGULAR = (
    "player = Player.objects.get(); player.username = 'regular'; "
    f"player.set_password({PASSWORD!r}); player.save()"
)
PAUSE_SECONDS = 0.07
NEARLY_FULL = 9900
AFTERMATH_SECONDS = 2
"""The bystander stays this much longer, since work can go on after its answer."""


class Table:
    """A game's socket."""

    def __init__(self, player: Visitor, game_id: str) -> None:
        self.player = player
        self._open(game_id)

    def _open(self, game_id: str) -> None:
        self.socket = self.player.socket(f"games/{game_id}/")
        self.game = hear(self.socket)["game"]

    def send(self, count: int) -> None:
        there_and_back = itertools.cycle(["undo", "1a"] if self.game["line"] else ["1a", "undo"])
        tell(self.socket, self.game, *itertools.islice(there_and_back, count))

    def play(self, count: int) -> None:
        self.send(count)
        answer = hear(self.socket, where=lambda frame: frame["type"] != "game")
        assert answer["type"] == "ack", answer
        self.game = answer["game"]
        if self.game["seq"] > NEARLY_FULL:  # The new deal counts as a part of this wait.
            self.socket.close()
            self._open(self.player.deal()["id"])


class Bystander:
    """Someone who reads and moves all the while, and notes each wait."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.players = [site.visitor() for _ in range(2)]

    @contextlib.contextmanager
    def beside(self, what: str, when_idle: bool = True) -> Iterator[None]:
        games = [player.deal()["id"] for player in self.players]
        if when_idle:
            self.site.wait_until_idle()
        routine, locking = map(Table, self.players, games)
        deeds: dict[str, Callable[[], object]] = {
            "requests": functools.partial(self.players[0].read, "me/"),
            "moves": functools.partial(routine.play, 1),
            # A batch this long locks its game, as a first move or a win does.
            "moves that lock": functools.partial(locking.play, 11),
        }
        is_over = threading.Event()

        def repeat(deed: Callable[[], object]) -> list[float]:
            waits = [timed(deed)]
            while not is_over.wait(PAUSE_SECONDS):
                waits.append(timed(deed))
            return waits

        with routine.socket, locking.socket, ThreadPoolExecutor(len(deeds)) as threads:
            running = [threads.submit(repeat, deed) for deed in deeds.values()]
            try:
                began = time.perf_counter()
                yield
                seconds = time.perf_counter() - began
                time.sleep(AFTERMATH_SECONDS)
            finally:
                is_over.set()
            waits = [each.result() for each in running]
        print(f"  Beside {what} ({seconds:.1f} s)")
        for name, each in zip(deeds, waits, strict=True):
            show(f"  {name} ({len(each)})", spread(each), "max 100 ms")


@contextlib.contextmanager
def site_with_regular(mode: str, games: int) -> Iterator[tuple[Site, Visitor]]:
    """A site for each, since seeding takes one where nobody has moved."""
    with idle_site(mode) as site:
        site.run(f"{SEEDING}; print_regulars(1, {games}); {NAME_THE_REGULAR}")
        yield site, site.visitor().sign_in("regular")


def cancel_download(player: Visitor) -> None:
    with player.stream("GET", DOWNLOAD) as response:
        next(response.raise_for_status().iter_raw())


def complete_download(player: Visitor) -> bytes:
    return player.get(DOWNLOAD).raise_for_status().content


def beside_downloads(player: Visitor, bystander: Bystander) -> None:
    for how, download in [("cancelled", cancel_download), ("completed", complete_download)]:
        what = f"{DOWNLOADS} {how} downloads of {DOWNLOADED_GAMES} games"
        with bystander.beside(what), ThreadPoolExecutor(DOWNLOADS) as threads:
            contents = list(threads.map(download, [player] * DOWNLOADS))
    assert {len(json.loads(each)["games"]) for each in contents} == {DOWNLOADED_GAMES}


def beside_a_long_history(site: Site, player: Visitor, bystander: Bystander) -> None:
    with bystander.beside(f"five reads of the statistics of {MANY_GAMES:,} games"):
        for _ in range(5):
            assert player.read("me/stats/")["played"] == MANY_GAMES
    guest = site.visitor()
    guest.win(guest.deal("ms-2"))
    guest.sign_in("regular")
    with bystander.beside(f"adding a guest's game to {MANY_GAMES:,}"):
        guest.ok("POST", "me/guest-games/", {"keep": True})
    left = "SELECT 1 FROM play_game WHERE status = 'won' LIMIT 1"
    with bystander.beside(f"deleting {MANY_GAMES:,} games"):
        player.ok("POST", "me/deletion/", {"password": PASSWORD})
        while site.sql(left):  # It may go on after the answer.
            time.sleep(0.5)


def beside_proofs(site: Site, bystander: Bystander) -> None:
    with bystander.beside("proofs of par"):
        site.sql("UPDATE deals_deal SET proof_asked_at = CURRENT_TIMESTAMP WHERE in_pool")
        wait_for(lambda: site.sql("SELECT 1 FROM deals_deal WHERE in_pool AND at_least > 0"))
        time.sleep(5)


def beside_a_locked_game(site: Site, bystander: Bystander) -> None:
    player = site.visitor()
    game_id = player.deal()["id"]
    tables = [Table(player, game_id) for _ in range(2)]
    with (
        bystander.beside("two sockets on one locked game"),
        psycopg.connect(site.env["DATABASE_URL"]) as holder,
    ):
        holder.execute("SELECT FROM play_game WHERE id = %s FOR UPDATE", [game_id])
        for table in tables:
            table.send(1)
        time.sleep(3)


def run(mode: str) -> None:
    print(f" {mode}")
    with site_with_regular(mode, DOWNLOADED_GAMES) as (site, player):
        bystander = Bystander(site)
        with bystander.beside("nothing"):
            pass
        beside_downloads(player, bystander)
        if mode == "service":
            beside_a_locked_game(site, bystander)
        beside_proofs(site, bystander)
    with site_with_regular(mode, MANY_GAMES) as (site, player):
        beside_a_long_history(site, player, Bystander(site))


def main() -> None:
    for mode in SITES:
        run(mode)


if __name__ == "__main__":
    typer.run(run)
