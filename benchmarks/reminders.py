"""How long moves and hints wait while a crowd's reminders are due in the same minute.

python -m benchmarks.reminders MODE [COUNT]
"""

import contextlib
import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import typer
from aiohttp import web

from benchmarks.bystander import Bystander
from benchmarks.measuring import SEEDING, SITES, idle_site, show, spread, timed
from tests.support.processes import free_port
from tests.support.sites import Site
from tests.support.visitors import hear

COUNT = 100_000
QUIET_SECONDS = 10


def _serve(port: int, taken: "multiprocessing.sharedctypes.Synchronized[int]") -> None:
    async def take(request: web.Request) -> web.Response:
        await request.read()
        taken.value += 1
        return web.Response(status=201)

    os.nice(10)  # A real service is on another machine.
    service = web.Application()
    service.router.add_post("/{browser}", take)
    web.run_app(service, host="127.0.0.1", port=port, print=None, access_log=None)


@contextlib.contextmanager
def push_service() -> Iterator[tuple[str, Callable[[], int]]]:
    """Yields a stand-in's address, and what counts the posts that it has taken."""
    port, taken = free_port(), multiprocessing.Value("i", 0)
    service = multiprocessing.Process(target=_serve, args=(port, taken), daemon=True)
    service.start()
    try:
        yield f"http://127.0.0.1:{port}", lambda: taken.value
    finally:
        service.kill()


@contextlib.contextmanager
def asking_for_hints(site: Site) -> Iterator[None]:
    """Times the first hint of one deal after another, until its answer is on the socket."""
    player, is_over, waits = site.visitor(), threading.Event(), []

    def hint(game: dict, socket: object) -> None:
        if player.ok("POST", f"games/{game['id']}/hint/")["status"] != "done":
            hear(socket, "hint")

    def repeat() -> None:
        while not is_over.wait(0.5):
            game = player.deal(f"ms-{1 + len(waits) % 10}")
            with player.socket(f"games/{game['id']}/") as socket:
                hear(socket)
                waits.append(timed(hint, game, socket))

    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(repeat)
        try:
            yield
        finally:
            is_over.set()
        asking.result()
    show(f"  hints ({len(waits)})", spread(waits))


def run(mode: str, count: int = typer.Argument(COUNT)) -> None:
    print(f" {mode}")
    with push_service() as (url, taken), idle_site(mode) as site:
        site.run(f"{SEEDING}; subscribe_crowd({count}, '{url}')")
        bystander = Bystander(site)
        with asking_for_hints(site), bystander.beside("nothing"):
            time.sleep(QUIET_SECONDS)
        site.run(f"{SEEDING}; remind_crowd_now()")
        with asking_for_hints(site), bystander.beside(f"{count:,} reminders", when_idle=False):
            deadline = time.monotonic() + 60 + count / 50
            while taken() < count and time.monotonic() < deadline:
                time.sleep(0.2)
        show("  posts that the service took", f"{taken():,}", f"{count:,}")


def main() -> None:
    for mode in SITES:
        run(mode, COUNT)


if __name__ == "__main__":
    typer.run(run)
