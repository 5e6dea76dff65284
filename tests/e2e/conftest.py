from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import sync_playwright

from tests.support import migrated, pseudo
from tests.support.browsers import SMALL_DESKTOP, Table, launch
from tests.support.sites import EmbeddedSite


@pytest.fixture(scope="module")
def driver():
    # Not for the whole session: its event loop would get in the way of other tests.
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(driver):
    return launch(driver)


@pytest.fixture
def window(browser):
    """Opens a page as a visitor. A script error or a call to another site fails the test."""
    contexts, faults = [], []

    def open_page(visitor, path="/", device=SMALL_DESKTOP, reduced_motion="reduce", **options):
        # Still by default: without a GPU, drawing the motion takes most of a core.
        options["reduced_motion"] = reduced_motion
        # A worker fetches the whole release, and hides pages and files from `page.route`.
        options.setdefault("service_workers", "block")
        options.setdefault("locale", "en-GB")
        options.setdefault("timezone_id", "UTC")
        url = str(visitor.base_url)
        context = browser.new_context(base_url=url, **device, **options)
        contexts.append(context)
        context.add_cookies(
            [{"name": n, "value": v, "url": url} for n, v in visitor.cookies.items()]
        )
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda r: r.url.startswith((url, "data:")) or faults.append(r.url))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def player(embedded):
    return embedded.visitor()


@pytest.fixture
def sit(window, player):
    """Opens the table on a game with some moves made."""

    def at(deal="ms-1", moves=(), **options):
        game = player.act(player.deal(deal), *moves)
        return Table(window(player, f"/play/{game['id']}", **options))

    return at


@pytest.fixture
def stored(player):
    """The table's game, as the server has it."""
    return lambda table: player.game({"id": table.game_id})


@pytest.fixture(scope="session")
def past(tmp_path_factory):
    """A service with a few simulated days behind it."""
    site = EmbeddedSite(tmp_path_factory.mktemp("past"))
    migrated.copy_sqlite(site.folder / "data")
    # Before it starts, since a process reads each language once.
    site.pseudo_words = pseudo.write_catalogue(site.folder / "data/locale")
    site.password = site.manage("simulate", "--days", 2).split()[-1]
    site.closed_day = str(datetime.now(UTC).date() - timedelta(days=2))
    with site:
        yield site
