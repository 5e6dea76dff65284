"""What a returning browser asks of the server on its way into the daily."""

from urllib.parse import urlsplit

import pytest

from tests.support import arrival
from tests.support.browsers import Table
from tests.support.processes import wait_for

pytestmark = pytest.mark.browser


def test_a_returning_browser_asks_for_what_the_load_generator_does(embedded, window):
    embedded.wait_until_idle()  # A browser asks for proved deals until it has enough.
    home = window(embedded.account(), "/", service_workers="allow")
    home.wait_for_function("() => navigator.serviceWorker.controller && localStorage.pocket")
    context, page = home.context, home.context.new_page()
    home.close()

    asked, sockets = [], []

    def note_if_it_left_the_device(response):
        if not response.from_service_worker:
            asked.append(f"{response.request.method} {urlsplit(response.url).path}")

    context.on("response", note_if_it_left_the_device)
    page.on("websocket", lambda socket: sockets.append(socket))
    with page.expect_websocket() as board:
        assert arrival.follows_leaderboard(page.goto("/daily").body())
    with page.expect_websocket(lambda socket: "/games/" in socket.url) as game:
        page.get_by_role("button", name="Start the clock").click()
    game_id = Table(page).game_id

    day = urlsplit(board.value.url).path.split("/")[-2]
    # The browser checks for a new worker after each page, and shows no driver that request.
    fetched = [f"GET {path}" for path in arrival.PAGE if path != "/service-worker.js"]
    assert asked == [*fetched, f"POST {arrival.START.format(day=day)}"]
    assert board.value.url.endswith(arrival.LEADERBOARD.format(day=day))
    assert game.value.url.endswith(f"games/{game_id}/")
    assert sockets == [board.value, game.value]


def test_in_a_crowd_only_someone_who_lingers_opens_the_leaderboards_socket(embedded, window):
    player = embedded.account()
    crowded = arrival.STARTED.sub(b"%d" % (arrival.CROWD + 1), player.get("/daily").content)
    assert not arrival.follows_leaderboard(crowded)
    page, sockets = window(player, "/privacy"), []
    page.route("/daily", lambda route: route.fulfill(body=crowded, content_type="text/html"))
    page.on("websocket", lambda socket: sockets.append(socket.url.split("/")[5]))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.goto("/daily")
    start = page.get_by_role("button", name="Start the clock")
    wait_for(lambda: page.clock.run_for(20) or start.is_visible(), "the day's page")

    page.clock.run_for(1000)
    assert page.request.get("/healthz").ok
    assert sockets == []
    with page.expect_websocket():
        page.clock.run_for(5000)
    assert sockets[0] == "daily"
