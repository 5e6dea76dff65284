import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.processes import wait_for
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.browser

# Both taps in one script, since the driver waits for a navigation that has begun.
TAP_TWICE = """(button) => {
  const sent = [];
  addEventListener("submit", (event) => sent.push(!event.defaultPrevented));
  button.click();
  button.click();
  return sent;
}"""


def test_a_guest_taps_twice_is_shown_their_games_and_is_told_what_happens(embedded, window):
    account, guest = embedded.account(), embedded.visitor()
    guest.win(guest.deal("42"))
    page = window(guest, "/accounts/login/?next=/profile", PHONE)
    page.get_by_label("Name").fill(account.name)
    page.get_by_label("Password").fill(PASSWORD)
    assert page.get_by_role("button", name="Sign in").evaluate(TAP_TWICE) == [True, False]
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text("Deal 42Won in")

    page.context.clear_cookies(name="csrftoken")
    page.get_by_role("button", name="Not mine").click()
    expect(page.get_by_role("dialog")).to_be_hidden()

    held = []
    page.route("**/api/v1/me/", lambda route: held.append(route), times=1)
    for label in ("Keep me off the leaderboards", "Let others watch"):
        page.get_by_label(label).check()
    wait_for(lambda: page.title() and held)[0].continue_()
    wait_for(lambda: page.title() and account.read("me/")["allow_watching"])
    assert account.read("me/")["hidden"]

    refusal = {"code": "throttled", "detail": "Too many downloads."}
    page.route("**/games.json", lambda route: route.fulfill(status=429, json=refusal))
    page.get_by_role("link", name="Games as JSON").click()
    expect(page.get_by_role("alert")).to_have_text(refusal["detail"])

    page.get_by_role("button", name="Delete my account").click()
    page.route("**/deletion/", lambda route: route.fetch() and route.abort())
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_text("Your account and its games are deleted.")).to_be_visible()
    page.goto("/history")
    expect(page.get_by_text("Deal 42")).to_be_visible()


def test_a_page_that_outlives_its_sign_in_says_so_and_deals_nothing(embedded, window):
    account = embedded.account()
    elsewhere = embedded.visitor().sign_in(account.name)
    page = window(account)
    wait_for(lambda: page.evaluate("localStorage.pocket"))
    new = {"password1": "another blanket", "password2": "another blanket"}
    elsewhere.form("/accounts/password/change/", oldpassword=PASSWORD, **new)
    page.get_by_role("button", name="Deal the cards").click()
    told = page.get_by_role("dialog", name="You were signed out")
    expect(told.get_by_role("link", name="Sign in")).to_be_visible()
    told.get_by_role("button", name="Go on as a guest").click()
    expect(page.get_by_role("link", name="Account: guest")).to_be_visible()
    assert page.request.get("/api/v1/me/").json()["id"] is None


def test_settings_reach_another_device_and_a_privacy_switch_leaves_them_alone(embedded, window):
    player = embedded.account()
    page = window(player, "/profile")
    page.get_by_role("heading", name="Settings").click()
    for label in ("Large-print deck", "Keep me off the leaderboards"):
        with page.expect_response("**/api/v1/me/"):
            page.get_by_label(label).check()
    for device in (window(player, "/profile"), page):
        expect(device.get_by_label("Large-print deck")).to_be_checked()
