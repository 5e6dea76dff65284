"""The real client, on three pages whose sockets all go to the host that will be cut off."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any

import httpx
from playwright.sync_api import Page, sync_playwright

from tests.support.browsers import DESKTOP, Table, launch
from tests.support.hosts.playing import News, Playing
from tests.support.hosts.site import METRICS_TOKEN, SiteOnHosts
from tests.support.processes import wait_for

_TRIES = 30


class Chromium:
    """It watches the day's board and the race, and moves in a game whenever there is news."""

    def __init__(self, playing: Playing, context: Any) -> None:
        site = playing.site
        self._player, self._site = site.visitor(), site
        self._game, self._moved_for, self._seq = self._player.deal(), None, 0
        cookies = self._player.cookies.items()
        context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies])
        self._board, self._race, table = (
            _opened_on_the_far_host(site, context.new_page(), path)
            for path in ("/daily", f"/races/{playing.race.id}/watch", f"/play/{self._game['id']}")
        )
        self._table = Table(table)

    def shows(self, news: News) -> bool:
        if self._moved_for != news:
            self._table.page.keyboard.press("u") if self._seq % 2 else self._table.type("1a")
            self._moved_for, self._seq = news, self._seq + 1
        stored = self._site.sql(f"SELECT seq FROM play_game WHERE id = '{self._game['id']}'")
        started = _number(self._board, ".facts", r"(\d+) players")
        return stored == [(self._seq,)] and started >= news.started and self._shows_race(news)

    def _shows_race(self, news: News) -> bool:
        if news.race_state == "finished":
            return self._race.get_by_role("list", name="Podium").count() > 0
        lane = f".race-lanes li:has-text('{news.racer}') .tally"
        is_done = self._race.locator(lane).filter(has_text="finished").count() > 0
        return is_done or _number(self._race, lane, r"(\d+) home") >= news.cards_home


@contextlib.contextmanager
def opened(playing: Playing) -> Iterator[Chromium]:
    with sync_playwright() as playwright, contextlib.closing(launch(playwright)) as browser:
        yield Chromium(playing, browser.new_context(**DESKTOP, reduced_motion="reduce"))


def _number(page: Page, selector: str, pattern: str) -> int:
    found = re.search(pattern, " ".join(page.locator(selector).all_inner_texts()))
    return int(found[1]) if found else 0


def _opened_on_the_far_host(site: SiteOnHosts, page: Page, path: str) -> Page:
    """The proxy chooses the host, so the page is opened until it chooses that one."""
    for _ in range(_TRIES):
        before = _sockets(site)
        page.goto(site.url + path)
        wait_for(lambda: sum(_sockets(site)) > sum(before), f"the socket of {path}")  # noqa: B023
        if _sockets(site)[-1] > before[-1]:
            return page
        page.goto("about:blank")
        wait_for(lambda: _sockets(site) == before, "the socket to close")  # noqa: B023
        httpx.get(f"{site.url}/healthz", trust_env=False)  # This shifts the proxy's round.
    raise AssertionError(f"The socket of {path} never went to the far host.")


def _sockets(site: SiteOnHosts) -> list[int]:
    headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
    with httpx.Client(headers=headers, trust_env=False, verify=False) as client:
        texts = [client.get(f"{url}/metrics").text for url in site.urls]
    return [int(re.findall(r"^snowberry_sockets (\d+)", text, re.MULTILINE)[0]) for text in texts]
