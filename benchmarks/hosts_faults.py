"""Faults during a daily and a race, and how long after each the last page is live again."""

import signal
import time
from collections.abc import Iterator

from benchmarks import hosts_chromium
from benchmarks.measuring import show
from tests.support.hosts.cutting import cut_off_in_a_win
from tests.support.hosts.pages import GamePage
from tests.support.hosts.playing import Playing
from tests.support.hosts.site import SiteOnHosts

SIZE = 12
LIVE_WITHIN_SECONDS = 10
BALANCER_SECONDS = 2
"""A host that is back gets this long to pass the proxy's health check."""


class _Faults:
    def __init__(self, playing: Playing, chromium: hosts_chromium.Chromium) -> None:
        self._playing, self._site, self._chromium = playing, playing.site, chromium
        self._winners = zip(playing.dailies[:], playing.answers, playing.racers, strict=True)
        self._cut_winner = playing.start_daily()
        self.slow: list[str] = []

    def go_through_all(self) -> None:
        site, playing = self._site, self._playing
        playing.wait_until_shown(playing.make_news())  # The pages connect.
        self._check("No fault", time.monotonic())

        cut_at = cut_off_in_a_win(playing, self._cut_winner)
        self._check("The far web host is cut off in a win", cut_at)
        site.far.reconnect()
        self._check("It comes back", time.monotonic())

        site.worker_hosts[0].cut_off()
        self._check("A host of workers is cut off, for good", time.monotonic())

        with site.redis_silent():
            self._check("Redis goes silent", time.monotonic())
            self._check("It stays silent", time.monotonic())
        self._check("It comes back", time.monotonic())

        for index, web in enumerate(site.webs):
            began = time.monotonic()
            web.stop(signal.SIGTERM)
            web.start(wait=False)
            self._check(f"Web host {index + 1} is restarted", began)
            web.wait()
            time.sleep(BALANCER_SECONDS)

        for page in playing.racers:
            page.win()
        began = time.monotonic()
        site.webs[0].stop(signal.SIGKILL)
        site.webs[0].start(wait=False)
        self._check("Web host 1 is killed as the race ends", began, end_the_race=True)
        site.webs[0].wait()

    def _check(self, fault: str, began: float, *, end_the_race: bool = False) -> None:
        """A daily, a challenge and a race are each won in the fault, and every page gets news."""
        for page in next(self._winners):
            page.win()
        news = self._playing.make_news(end_the_race=end_the_race)
        shown_at = self._playing.wait_until_shown(news, [*self._playing.pages, self._chromium])
        seconds = {kind: moment - began for kind, moment in shown_at.items()}
        slowest, real = max(seconds.values()), seconds[hosts_chromium.Chromium]
        told = f"{slowest:.1f} s; games {seconds[GamePage]:.1f}, Chromium {real:.1f}"
        show(fault, told, f"{LIVE_WITHIN_SECONDS} s")
        if slowest > LIVE_WITHIN_SECONDS:
            self.slow.append(f"{fault}, and a page stood still for {slowest:.1f} s")


def run(site: SiteOnHosts) -> Iterator[str]:
    """Yields each promise that is broken."""
    with Playing(site, SIZE) as playing, hosts_chromium.opened(playing) as chromium:
        site.wait_until_idle()
        print(f" From a fault until {len(playing.pages)} simulated pages and Chromium are all live")
        faults = _Faults(playing, chromium)
        playing.begin()
        faults.go_through_all()
        playing.finish()
    yield from faults.slow

    print(f" After {sum(page.confirmed for page in playing.games):,} acknowledged actions")
    for what, found in {
        "Games whose log differs from what was acknowledged": playing.games_with_a_wrong_log(),
        "Refused moves": playing.refusals(),
    }.items():
        show(what, len(found), "0")
        if found:
            yield f"{what}: {found[0]}"
    for what, (count, due) in playing.settled().items():
        show(what.capitalize(), count, str(due))
        if count != due:
            yield f"{count} {what}, where {due} are due"
    corrections = playing.corrections()
    show("Corrected by a recount", " ".join(corrections) or "nothing", "nothing")
    yield from corrections
