import json

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, launch
from tests.support.processes import wait_for
from tests.support.push_service import PushService

pytestmark = pytest.mark.browser

# Chromium would subscribe at its maker's service, so it is handed the stand-in's subscription.
_SUBSCRIBE_AS = "PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) })"
_AN_IPHONES_TAB = "delete window.PushManager; navigator.standalone = false"
_SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body, data }) => [title, body, data])"""


@pytest.fixture(scope="module")
def browser(driver):
    return launch(driver, whole=True)  # The headless shell has no notifications.


def test_a_phone_subscribes_shows_a_reminder_and_stops(embedded, window):
    player = embedded.account()
    page = window(player, "/help", PHONE, service_workers="allow", permissions=["notifications"])
    switch = page.get_by_label("Remind me on this device")
    with PushService() as service:
        page.add_init_script(_SUBSCRIBE_AS % json.dumps(service.browser().subscription))
        page.goto("/profile")
        switch.check()
        page.get_by_role("combobox", name="Hour of the reminder").select_option("7")
        page.get_by_label("Something new is in my inbox").check()
        wanted = {"subscribed": True, "hour": 7, "inbox": True}
        wait_for(lambda: wanted.items() <= player.read("me/reminders/").items())
        switch.uncheck()
        wait_for(lambda: not player.read("me/reminders/")["subscribed"])

    tools, registrations = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda told: registrations.extend(told["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    wait_for(lambda: page.wait_for_timeout(20) or registrations)
    message = {"kind": "deal", "title": "Ready", "text": "<b>Cards</b>", "page": "/daily"}
    to = {"origin": embedded.url, "registrationId": registrations[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
    wait_for(lambda: page.evaluate(_SHOWN) == [["Ready", "<b>Cards</b>", "/daily"]])

    page.add_init_script(_AN_IPHONES_TAB)
    page.reload()
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
