"""What must also work in Firefox and in WebKit. The other browser tests are in Chromium."""

from uuid import uuid4

import pytest

from snowberry.demo.own_wins import own_win
from tests.support import webdrivers
from tests.support.processes import wait_for
from tests.support.racing import Race
from tests.support.visitors import PASSWORD
from tests.support.webdrivers import WebDriverTable

# Selenium's driver for WebKit sets off Selenium's own warning.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

BROWSERS = [pytest.param(name, marks=getattr(pytest.mark, name)) for name in ("firefox", "webkit")]
PICTURES_DRAWN = """() => [...document.querySelectorAll("[data-card] use")]
  .map((picture) => picture.getBBox().width > 0)"""
SIDEWAYS = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module", params=BROWSERS)
def session(request, tmp_path_factory):
    with getattr(webdrivers, request.param)(tmp_path_factory.mktemp(request.param)) as page:
        yield page


@pytest.fixture
def page(session):
    yield session
    faults = session.faults()
    session.driver.delete_all_cookies()
    assert faults == []


def win(table):
    line = own_win(table.position(), uuid4().hex, skill=1)
    table.click(line[0])
    table.drag(*line[1:4])
    table.type(*line[4:])


def test_a_guest_wins_a_game_and_copies_a_challenge(embedded, page):
    page.goto(f"{embedded.url}/deal/ms-2")
    table = WebDriverTable(page)
    wait_for(lambda: set(page.evaluate(PICTURES_DRAWN)) == {True}, "the court cards' pictures")
    win(table)
    page.wait_for_text("You won!")

    # The link takes a request, and WebKit gives no clipboard to a page that waits for one first.
    page.press("Challenge a friend")
    page.wait_for_text("Copied")
    address, challenge = page.clipboard().rsplit("/", 1)
    assert address.endswith(f"{embedded.url}/challenge")
    assert embedded.visitor().read(f"challenges/{challenge}/")["id"] == challenge


def test_a_player_signs_in_wins_the_daily_and_is_on_the_board(embedded, page):
    player = embedded.account()
    page.goto(f"{embedded.url}/accounts/login/")
    page.find("//input[@name='login']").send_keys(player.name)
    page.find("//input[@name='password']").send_keys(PASSWORD)
    page.find("//form//button").click()
    wait_for(lambda: "login" not in page.url, "signing in")
    page.goto(f"{embedded.url}/daily")
    page.press("Start the clock")

    table = WebDriverTable(page)
    game = embedded.backdate_start(player.game({"id": table.game_id}))
    win(table)
    page.press("Leaderboard")
    page.find(f"//tr[contains(., '{player.name}')]")
    assert player.game(game)["standing"] == "ranked"


def test_the_main_pages_are_drawn_whole_and_none_scrolls_sideways(embedded, page):
    player, mate = embedded.account(), embedded.account()
    league, race = player.found_league(mate), Race(player, mate)
    player.win(player.deal("ms-5"))
    won = player.win(player.deal("ms-5"), pace=2000)
    player.win(embedded.backdate_start(player.start_daily()))
    page.goto(f"{embedded.url}/healthz")
    for name, value in player.cookies.items():
        page.driver.add_cookie({"name": name, "value": value})
    last_drawn = {
        "/": "Won in",
        f"/replay/{won['id']}?review": "accuracy",
        f"/replay/{won['id']}?vs": "Your other try",
        "/history": "2 tries",
        "/progress": "Moves over par",
        f"/players/{mate.name}": "Badges",
        f"/leagues/{league['id']}": "Not yet",
        f"/races/{race.id}": "Start the race",
        "/profile": "This device",
    }
    for path, text in last_drawn.items():
        page.goto(embedded.url + path)
        page.wait_for_text(text)
        assert (page.faults(), page.evaluate(SIDEWAYS)) == ([], 0), path
    page.click("//summary[normalize-space() = 'Settings']")
    page.click("//label[contains(., 'Four-colour deck')]")
    wait_for(lambda: player.read("me/")["preferences"].get("fourColours"), "the setting")
