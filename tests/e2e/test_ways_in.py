"""Getting in without a password, with Chromium's own virtual authenticator."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.barriers import barriers
from tests.support.browsers import PHONE, Table, button, link
from tests.support.sites import fresh_name
from tests.support.visitors import PASSWORD, Visitor

pytestmark = pytest.mark.browser


@pytest.fixture
def at_localhost(embedded):
    """Browsers make no passkey for an IP address."""
    with Visitor(embedded.url.replace("127.0.0.1", "localhost")) as visitor:
        yield visitor


def plug_in_authenticator(page):
    tools = page.context.new_cdp_session(page)
    tools.send("WebAuthn.enable")
    options = {"protocol": "ctap2", "transport": "internal", "hasResidentKey": True}
    options |= {"hasUserVerification": True, "isUserVerified": True}
    key = tools.send("WebAuthn.addVirtualAuthenticator", {"options": options})
    return lambda known: tools.send("WebAuthn.setUserVerified", key | {"isUserVerified": known})


def test_a_guest_signs_up_with_a_passkey_and_later_signs_in_with_it(at_localhost, window):
    game, name = at_localhost.deal(), fresh_name()
    page = window(at_localhost, f"/accounts/signup/?next=/play/{game['id']}", device=PHONE)
    knows_the_finger = plug_in_authenticator(page)
    link(page, "Use a passkey, and no password").click()
    page.get_by_label("Name").fill(name)
    expect(page.get_by_text("Passkeys do not work")).to_be_hidden()
    assert barriers(page) == []
    button(page, "Sign up with a passkey").click()
    assert Table(page).game_id == game["id"]

    page.goto("/accounts/logout/")
    button(page, "Sign out").click()
    page.wait_for_url("**/")
    page.goto("/accounts/login/")
    page.get_by_text("Other ways to sign in").click()
    knows_the_finger(False)
    button(page, "Sign in with a passkey").click()
    expect(page.get_by_text("No passkey was used")).to_be_visible()
    knows_the_finger(True)
    button(page, "Sign in with a passkey").click()
    expect(link(page, f"Account: {name}")).to_be_visible()


def test_a_regular_is_asked_once_and_adds_names_and_removes_a_passkey(at_localhost, window):
    player = at_localhost.sign_up(fresh_name())
    for number in (1, 2, 3):
        player.win(player.deal(f"ms-{number}"))
    page = window(player, device=PHONE)
    plug_in_authenticator(page)
    link(page, "Add one").click()
    link(page, "Add a passkey").click()
    page.get_by_label("Its name").fill("My phone")
    button(page, "Add a passkey").click()
    page.get_by_role("link", name="My phone").click()
    assert barriers(page) == []
    button(page, "Remove this passkey").click()
    expect(page.get_by_text("The passkey is removed.")).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("heading", name="A game for now")).to_be_visible()
    expect(link(page, "Add one")).to_have_count(0)


def test_no_passkey_is_offered_where_none_can_work(player, window):
    page = window(player, "/accounts/login/")
    page.get_by_text("Other ways to sign in").click()
    expect(page.get_by_text("Use a code from a device")).to_be_visible()
    expect(page.get_by_text("passkey")).to_have_count(0)


def test_a_phone_pairs_a_tablet_which_must_prove_more_to_delete_and_is_signed_out(embedded, window):
    player = embedded.account()
    phone = window(player, "/profile", device=PHONE)
    button(phone, "Add a device").click()
    closed = phone.locator(".pairing-code").inner_text()
    with phone.expect_response("**/me/pairings/"):
        button(phone, "Close").click()
    tablet = window(embedded.visitor(), f"/accounts/pair/{closed}/")
    expect(tablet.get_by_role("main")).not_to_contain_text(player.name)

    button(phone, "Add a device").click()
    tablet.goto(f"/accounts/pair/{phone.locator('.pairing-code').inner_text()}/")
    expect(tablet.get_by_role("heading")).to_have_text(f"Sign in as {player.name}?")
    button(tablet, "Yes, sign in").click()
    button(phone, "Done").click()

    link(tablet, f"Account: {player.name}").click()
    button(tablet, "Delete my account").click()
    button(tablet, "Delete for good").click()
    tablet.get_by_label("Your password").fill(PASSWORD)
    button(tablet, "Confirm").click()
    button(tablet.get_by_role("dialog", name="Delete my account?"), "Cancel").click()

    button(phone.locator(".devices"), "Sign out").click()
    button(phone.get_by_role("dialog"), "Sign out").click()
    expect(phone.locator(".devices li")).to_have_count(1)
    link(tablet, "History").click()
    expect(tablet.get_by_role("dialog")).to_contain_text(re.compile("You were signed out"))
