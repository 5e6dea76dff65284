"""What a returning browser asks of the server on its way into the daily."""

from urllib.parse import urlsplit

import pytest

from tests.support import arrival
from tests.support.browsers import Table

pytestmark = pytest.mark.browser


def test_a_returning_browser_asks_for_what_the_load_generator_does(embedded, window):
    embedded.wait_until_idle()  # A browser asks for proved deals until it has enough.
    home = window(embedded.account(), "/", service_workers="allow")
    home.wait_for_function("() => navigator.serviceWorker.controller && localStorage.pocket")
    context, page = home.context, home.context.new_page()
    home.close()

    asked = []

    def note_if_it_left_the_device(response):
        if not response.from_service_worker:
            asked.append(f"{response.request.method} {urlsplit(response.url).path}")

    context.on("response", note_if_it_left_the_device)
    with page.expect_websocket() as board:
        page.goto("/daily")
    with page.expect_websocket(lambda socket: "/games/" in socket.url) as game:
        page.get_by_role("button", name="Start the clock").click()
    game_id = Table(page).game_id

    day = urlsplit(board.value.url).path.split("/")[-2]
    # The browser checks for a new worker after each page, and shows no driver that request.
    fetched = [f"GET {path}" for path in arrival.PAGE if path != "/service-worker.js"]
    assert asked == [*fetched, f"POST {arrival.START.format(day=day)}"]
    assert board.value.url.endswith(arrival.LEADERBOARD.format(day=day))
    assert game.value.url.endswith(f"games/{game_id}/")
