"""How long others wait while one guest asks for all that the default rates allow.

python -m benchmarks.greedy MODE [CHECKOUT], where CHECKOUT is a built copy of another release
"""

import contextlib
import functools
import itertools
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import typer

from benchmarks.bystander import Bystander, Table
from benchmarks.coach import ask
from benchmarks.measuring import AS_IF_THE_DAILIES_WERE_PROVED, SEEDING, SITES, show
from benchmarks.published import filled
from tests.support.processes import wait_for
from tests.support.racing import Race
from tests.support.sites import Site
from tests.support.solutions import LONG_RUNS, ambiguous_moves
from tests.support.visitors import Visitor, batch, hear

SECONDS = 15
AT_ONCE = 8
"""How many requests the guest keeps under way."""
LONG_GAME = 9_990
CLOSE_AFTER = timedelta(minutes=3)
"""The site's clock is set so that a day closes this long after its start."""
LONG_SOLUTION = "1a " + "ab ba " * 1332
HARDEST_TEXT = filled(f"{LONG_RUNS}\n{ambiguous_moves(900)}\nremark ", "(", 60_000)

Deed = Callable[[], object]


def played_at_length(guest: Visitor, game: dict[str, Any]) -> dict[str, Any]:
    moves = iter(["1a", *["ab", "ba"] * LONG_GAME][:LONG_GAME])
    while some := list(itertools.islice(moves, 500)):
        game = guest.act(game, *some, pace=1)
    return game


def resigning_escapes(site: Site) -> list[Deed]:
    guest = site.visitor()

    def resign_one() -> None:
        answer = guest.api("POST", "puzzles/attempts/", {"kind": "escape"})
        if answer.is_success:
            guest.resign(answer.json())
        time.sleep(0.5)

    return [resign_one]


def scheduling_races(site: Site) -> list[Deed]:
    """Four guests' worth, since a guest may make 20 a minute and the run is shorter."""
    guests = itertools.cycle([site.visitor() for _ in range(4)])
    left = iter(range(80))

    def schedule_one() -> None:
        if next(left, None) is None:
            time.sleep(1)
            return
        guest = next(guests)
        now = datetime.fromtimestamp(site_time(guest), UTC)
        starts_at = (now + timedelta(seconds=70)).isoformat()
        guest.api(
            "POST", "races/", {"deals": 24, "minutes": 60, "cells": 0, "starts_at": starts_at}
        )

    return [schedule_one]


def practising(site: Site) -> list[Deed]:
    guest = site.visitor()
    path = f"games/{played_at_length(guest, guest.deal())['id']}/practice/"
    return [
        functools.partial(guest.api, "POST", path, {"seq": seq}) for seq in (LONG_GAME, 500)
    ] * 4


def undoing(site: Site) -> list[Deed]:
    guest = site.visitor()
    table = Table(guest, played_at_length(guest, guest.deal())["id"])

    def undo() -> None:
        table.socket.send(
            f'{{"type": "actions", "seq": {table.game["seq"]}, "actions": ['
            # Being refused, it can be sent for ever.
            '{"do": "undo", "at": 99999}, {"do": "11", "at": 99999}]}'
        )
        hear(table.socket, "error")

    return [undo]


def reading_solutions(site: Site) -> list[Deed]:
    read = functools.partial(site.visitor().api, "POST", "analysis/reading/")
    bodies = [{"deal": "ms-1", "solution": LONG_SOLUTION}, {"board": HARDEST_TEXT}]
    return [functools.partial(read, body) for body in bodies] * (AT_ONCE // 2)


def analysing(site: Site) -> list[Deed]:
    visitor, numbers = site.visitor(), itertools.count(1)

    def analyse() -> None:
        body = {"deal": str(next(numbers)), "cells": 2, "every_move": True}
        visitor.api("POST", "analysis/", body)

    return [analyse] * AT_ONCE


def replaying_a_race(site: Site) -> list[Deed]:
    racer = site.visitor()
    race = Race(racer)
    race.send(racer, "start")
    race.began_ago(site)
    racer.resign(played_at_length(racer, race.game(racer)))
    path = f"{race.place_of(racer)}deals/0/"
    return [functools.partial(site.visitor().api, "GET", path)] * AT_ONCE


def comparing(site: Site) -> list[Deed]:
    guest = site.visitor()
    one, other = (played_at_length(guest, guest.deal())["id"] for _ in range(2))
    parts = ("replay/", "comparisons/", f"comparisons/{other}/")
    paths = [*(f"games/{one}/{part}" for part in parts), "me/history/"]
    return [functools.partial(guest.api, "GET", path) for path in paths] * (AT_ONCE // 4)


def keeping_unsent_moves(site: Site) -> list[Deed]:
    guest = site.visitor()
    game, paces = played_at_length(guest, guest.deal()), itertools.count(2)

    def keep(seq: int) -> None:
        """Each batch has times of its own, so none is taken for one that was sent before."""
        overtaken = batch(game | {"seq": seq}, ["2c", *["cd", "dc"] * 249], pace=next(paces))
        guest.api("POST", f"games/{game['id']}/unsent/", overtaken)

    return [functools.partial(keep, seq) for seq in (LONG_GAME - 1, 499)] * (AT_ONCE // 2)


def trying_moves(site: Site) -> list[Deed]:
    guest = site.visitor()
    review = f"games/{played_at_length(guest, guest.deal())['id']}/review/"
    wait_for(lambda: guest.ok("POST", review)["status"] == "done", "the review", seconds=300)
    return [functools.partial(guest.api, "GET", f"{review}tries/")] * AT_ONCE


def signing_in(site: Site) -> list[Deed]:
    form = site.visitor().form
    return [
        functools.partial(form, "/accounts/pair/", code="A" * 16),
        functools.partial(form, "/accounts/login/passkey/", begin="1"),
        functools.partial(form, "/accounts/signup/passkey/", username="Sim Guest"),
        functools.partial(form, "/accounts/password/reset/", email="guest@example.org"),
    ] * (AT_ONCE // 4)


def reviewing(site: Site) -> list[Deed]:
    """Six guests, so that one worker for each player is no defence."""
    guests = [site.visitor() for _ in range(6)]
    games = [played_at_length(guest, guest.deal()) for guest in guests]

    def review(guest: Visitor, game: dict[str, Any]) -> None:
        guest.api("POST", f"games/{game['id']}/review/")
        time.sleep(1)

    return [functools.partial(review, *each) for each in zip(guests, games, strict=True)]


CASES = {
    "practice from a game of 9,990 actions": practising,
    "undos in such a game": undoing,
    "the longest and the hardest solutions": reading_solutions,
    "analyses of every move, with two cells": analysing,
    "replays of a race of 9,990 actions": replaying_a_race,
    "replays and comparisons of two such games": comparing,
    "499 unsent moves of such a game": keeping_unsent_moves,
    "tries in the review of such a game": trying_moves,
    "the forms of pairing, passkeys and mail": signing_in,
    "six reviews of such games": reviewing,
}


def site_time(visitor: Visitor) -> float:
    return int(visitor.api("GET", "me/").headers["Snowberry-Time"]) / 1000


@contextlib.contextmanager
def repeating(deeds: list[Deed]) -> Iterator[None]:
    is_over = threading.Event()

    def repeat(deed: Deed) -> None:
        while not is_over.wait(0.02):
            deed()

    with ThreadPoolExecutor(len(deeds) + 1) as threads:
        running = [threads.submit(repeat, deed) for deed in deeds]
        try:
            yield
        finally:
            is_over.set()
    for each in running:
        each.result()


class Reviewer:
    """Someone who asks for the review of the same win, again and again."""

    def __init__(self, site: Site) -> None:
        self.player, self.usual = site.visitor(), 0.0

    def review_for(self, seconds: float) -> None:
        until, waits = time.monotonic() + seconds, []
        while time.monotonic() < until:
            waits.append(ask(self.player, self.player.win(self.player.deal("ms-2")), "review")[1])
            time.sleep(1)
        self.usual = self.usual or statistics.median(waits)
        longest = f"{max(waits):.2f} s, {max(waits) / self.usual:.1f} times the usual"
        show(f"  the longest of {len(waits)} reviews", longest, "twice")


def beside(what: str, deeds: list[Deed], bystander: Bystander, reviewer: Reviewer) -> None:
    """Reviews come second, or in the embedded mode the bystander would be waiting for those."""
    with repeating(deeds):
        with bystander.beside(what, when_idle=False):
            time.sleep(SECONDS)
        reviewer.review_for(SECONDS / 2)


def across_a_close(site: Site, closes_at: datetime, *others: Any) -> None:
    event = site.run(f"{SEEDING}; print_closed_day(40, 1)")
    rated = f"SELECT 1 FROM rankings_ratingchange WHERE event = '{event}'"
    clock = site.visitor()
    with repeating(resigning_escapes(site) + scheduling_races(site)):
        time.sleep(max(closes_at.timestamp() - site_time(clock), 0))
        with contextlib.suppress(TimeoutError):
            wait_for(lambda: len(site.sql(rated)) == 40, seconds=180)
        late = site_time(clock) - closes_at.timestamp()
        beside("two Escapes resigned a second, and 80 races with no cells", [], *others)
    show("  the day is rated after its close", f"{late:.1f} s", "10 s")


def run(mode: str, checkout: Path | None = None) -> None:
    print(f" {mode}")
    closes_at = datetime.now(UTC).replace(hour=13, minute=0, second=0, microsecond=0)
    shift = (closes_at - CLOSE_AFTER).timestamp() - time.time()
    with tempfile.TemporaryDirectory() as folder:
        site = SITES[mode](Path(folder), shift, SNOWBERRY_THROTTLE="on")
        if checkout:
            site.root, site.env["PYTHONPATH"] = checkout, str(checkout)
        with site:
            site.wait_until_idle()
            site.sql(AS_IF_THE_DAILIES_WERE_PROVED)
            bystander, reviewer = Bystander(site), Reviewer(site)
            beside("nothing", [], bystander, reviewer)
            assert site_time(reviewer.player) < closes_at.timestamp() - 30, (
                "The start was too slow."
            )
            across_a_close(site, closes_at, bystander, reviewer)
            site.sql("UPDATE races_race SET finished_at = starts_at")  # Or their drawing goes on.
            site.wait_until_idle()
            for what, prepare in CASES.items():
                beside(what, prepare(site), bystander, reviewer)


def main() -> None:
    for mode in SITES:
        run(mode)


if __name__ == "__main__":
    typer.run(run)
