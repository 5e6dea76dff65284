"""One race of simulated players, with four times as many spectators.

python -m benchmarks.race MODE PLAYERS [--spectators COUNT] [--seconds LIMIT] [--release CHECKOUT]
"""

import asyncio
import contextlib
import functools
import json
import random
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple

import typer
import uvloop

from benchmarks import release_2
from benchmarks.copies import honest_wins
from benchmarks.measuring import SEEDING, allow_many_sockets, cpu_seconds, idle_site, show, spread
from benchmarks.wires import Http, Socket, cookie_of
from game.cards import DECK
from tests.support.sites import Site

MOVE_SECONDS = (1.5, 2.5)
"""Each player keeps a pace of their own in this range."""
AT_THE_DOOR = 20
"""How many connect at a time."""
DRAW_RACE = "from benchmarks.race import *; print_drawn_deal('{race_id}')"
_OWN_PART = b',"you":'


class Plan(NamedTuple):
    path: str
    lines: list[list[str]]
    """Each player's own win, worked out before the run."""


def plan_race(site: Site, cookies: list[str], draw: str = DRAW_RACE) -> Plan:
    async def make() -> Any:
        async with Http(site.url, cookies[0]) as host:
            return json.loads(await host.ask("POST", "/api/v1/races/", {"deals": 1, "minutes": 10}))

    race_id = uvloop.run(make())["id"]
    deal = site.run(draw.format(race_id=race_id))
    return Plan(f"races/{race_id}/", honest_wins(deal, len(cookies)))


def print_drawn_deal(race_id: str) -> None:
    """Run inside the site. Draws the deal now, which the race would do only when it is started."""
    from snowberry.deals.drawing import winnable_deal
    from snowberry.fairplay.reservations import reserve
    from snowberry.races.models import RaceDeal

    deal = reserve(winnable_deal(), None)
    RaceDeal.objects.create(race_id=race_id, index=0, cells=deal.cells, deal=deal)
    print(deal.pk)


@dataclass
class Field:
    """Everyone at one race. All times are of the wall clock, which the server shares."""

    urls: list[str]
    path: str
    lines: list[list[str]]
    door: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_THE_DOOR))
    dealt: list[float] = field(default_factory=list)
    acks: list[float] = field(default_factory=list)
    sent: dict[tuple[int, int], float] = field(default_factory=dict)
    """When each racer sent the move that gave them each count of cards home."""
    standings: dict[bytes, int] = field(default_factory=dict)
    """A number for each text that was heard, so that it is parsed once and afterwards."""
    heard: list[list[tuple[float, int]]] = field(default_factory=list)
    largest: dict[str, int] = field(default_factory=lambda: {"player": 0, "spectator": 0})
    sockets: dict[str, list[Socket]] = field(default_factory=lambda: defaultdict(list))
    """The race's, by the role of who has them."""
    faults: list[str] = field(default_factory=list)

    async def enter(self, index: int, cookie: str, stack: contextlib.AsyncExitStack) -> Any:
        """Joins, unless `cookie` is empty, and listens. Gives a future of the first cards."""
        url, role = self.urls[index % len(self.urls)], "player" if cookie else "spectator"
        cards, heard = asyncio.get_running_loop().create_future(), list[tuple[float, int]]()

        def hear(frame: bytes) -> None:
            now, (shared, _, own) = time.time(), frame.rpartition(_OWN_PART)
            if not shared:
                self.faults.append(frame.decode() or "A race's socket closed.")
                return
            heard.append((now, self.standings.setdefault(shared, len(self.standings))))
            self.largest[role] = max(self.largest[role], len(frame))
            if not (cards.done() or b'"game":null' in own):
                self.dealt.append(now)
                cards.set_result(frame)

        async with self.door:
            if cookie:
                async with Http(url, cookie) as http:
                    await http.ask("POST", f"/api/v1/{self.path}join/")
            socket = await stack.enter_async_context(Socket(url, self.path, hear, cookie))
        self.sockets[role].append(socket)
        self.heard.append(heard)
        return cards

    async def play(self, index: int, cookie: str, cards: Any) -> None:
        race = json.loads(await cards)
        game, racer, chance = race["game"], race["you"]["id"], random.Random(index)
        url, pace = self.urls[index % len(self.urls)], chance.uniform(*MOVE_SECONDS)
        frames: asyncio.Queue[bytes] = asyncio.Queue()
        async with Socket(url, f"games/{game['id']}/", frames.put_nowait, cookie) as socket:
            await frames.get()
            await asyncio.sleep(pace * (1 + chance.random()))
            home = sum(game["position"]["home"].values())
            for seq, move in enumerate(self.lines[index]):
                sent = time.time()
                socket.send({"type": "actions", "seq": seq, "actions": [{"do": move, "at": seq}]})
                while (answer := await frames.get()).startswith(b'{"type":"game"'):
                    pass  # The server may tell the game's state at any time.
                assert answer.startswith(b'{"type":"ack"'), answer or "A game's socket closed."
                self.acks.append(time.time() - sent)
                before, home = home, sum(json.loads(answer)["game"]["position"]["home"].values())
                if home != before:
                    self.sent[racer, home] = sent
                if home < len(DECK):
                    await asyncio.sleep(sent + pace - time.time())

    def wire_bytes(self) -> dict[str, float]:
        """Returns the mean so far for a socket of each role."""
        return {role: fmean(each.wire_bytes for each in it) for role, it in self.sockets.items()}

    def delays(self) -> list[float]:
        """For each socket, from each move that sent a listed player's card home to its frame."""
        rows = [
            {(row["id"], row["cards_home"]) for row in json.loads(text + b"}")["players"]}
            for text in self.standings
        ]

        @functools.cache
        def news(before: int, after: int) -> list[float]:
            return [self.sent[row] for row in rows[after] - rows[before] if row in self.sent]

        return [
            at - sent
            for heard in self.heard
            for (_, before), (at, after) in pairwise(heard)
            for sent in news(before, after)
        ]


async def hold_race(
    site: Site, plan: Plan, cookies: list[str], spectators: int, seconds: float
) -> None:
    async with Http(site.url, cookies[0]) as host, contextlib.AsyncExitStack() as sockets:
        crowd = Field(site.urls, *plan)
        everyone = enumerate([*cookies, *[""] * spectators])
        cards = await asyncio.gather(*(crowd.enter(*each, sockets) for each in everyone))
        started = json.loads(await host.ask("POST", f"/api/v1/{crowd.path}start/"))
        starts_at = datetime.fromisoformat(started["starts_at"]).timestamp()
        playing = [
            asyncio.create_task(crowd.play(index, cookie, cards[index]))
            for index, cookie in enumerate(cookies)
        ]
        await asyncio.sleep(starts_at - time.time() - 0.5)
        before, in_the_lobby = cpu_seconds(site), crowd.wire_bytes()
        ended, unfinished = await asyncio.wait(playing, timeout=seconds)
        spent = {name: now - before[name] for name, now in cpu_seconds(site).items()}
        lasted = time.time() - starts_at
        sent = {role: size - in_the_lobby[role] for role, size in crowd.wire_bytes().items()}
        for task in unfinished:
            task.cancel()
        race = json.loads(await host.ask("GET", f"/api/v1/{crowd.path}"))
        errors = [*crowd.faults, *(repr(error) for task in ended if (error := task.exception()))]
    errors += ["A player got no cards."] * (len(cookies) - len(crowd.dealt))
    delays = crowd.delays()
    waits = [at - starts_at for at in crowd.dealt]
    show(f"From the start to having cards ({len(waits):,})", spread(waits), "max 500 ms")
    show("Dealt early", sum(wait < 0 for wait in waits), "0")
    show(f"Progress reaching a socket ({len(delays):,})", spread(delays), "p95 500 ms")
    show(f"Acknowledgements ({len(crowd.acks):,})", spread(crowd.acks))
    show("Largest frame", ", ".join(f"{n:,} B to a {role}" for role, n in crowd.largest.items()))
    for role, size in sent.items():
        show(f"On the wire, to a {role}", f"{size / lasted:,.0f} B a second", "2,000")
    show("Share of a core", ", ".join(f"{name} {s / lasted:.0%}" for name, s in spent.items()))
    show(f"After {lasted:.0f} s, the race is", f"{race['state']}, with {race['done']:,} done")
    show("Errors", f"{len(errors)} {errors[0][:80] if errors else ''}", "0")


def run(
    mode: str, players: int, spectators: int | None = None, seconds: float = 240, release: str = ""
) -> None:
    allow_many_sockets()
    spectators = 4 * players if spectators is None else spectators
    what = f"release 2.0 as {mode}" if release else mode
    print(f" {what}: {players:,} players and {spectators:,} spectators")
    with release_2.idle_site(mode, release) if release else idle_site(mode) as site:
        sessions = json.loads(site.run(f"{SEEDING}; print_regulars({players}, {players})"))
        site.wait_until_idle()
        cookies = list(map(cookie_of, sessions))
        plan = plan_race(site, cookies, release_2.DRAW_RACE if release else DRAW_RACE)
        uvloop.run(hold_race(site, plan, cookies, spectators, seconds))


def main() -> None:
    run("embedded", 50)
    run("embedded", 500)
    run("service", 500)


if __name__ == "__main__":
    typer.run(run)
