"""Admins and moderators need a fresh sign-in, and over HTTPS a second factor."""

import io
import re
import time

import pytest
from allauth.mfa.totp.internal import auth as totp
from django.core.management import call_command

from snowberry.entry import second_factor
from snowberry.players.models import Player
from tests.support.passkeys import Passkey
from tests.support.visitors import PASSWORD

STAFF = "/accounts/staff/"
URL = "https://localhost"


def doors(browser):
    """Says of the host's pages, Django's admin and the desk whether each opens."""
    pages = ("/host/members/", "/admin/players/player/", "/api/v1/desk/cases/")
    return {browser.get(page).status_code == 200 for page in pages}


def code_for(secret):
    return totp.format_hotp_value(totp.hotp_value(secret, int(time.time()) // 30))


@pytest.fixture
def secure(configure):
    configure(url=URL)


@pytest.fixture
def set_up(admin, secure, clock):
    """The admin's app's secret, and their recovery codes."""
    key = re.search(r'<code translate="no">([^<]+)', admin.get("/accounts/app/").text)[1]
    secret = key.replace(" ", "")
    admin.form("/accounts/app/", code=code_for(secret))
    codes = re.findall(r"<li><code>(\d+)", admin.get("/accounts/recovery-codes/").text)
    admin.form("/accounts/recovery-codes/")
    clock.wait(minutes=2)
    return secret, codes


def test_their_pages_ask_again_after_some_hours_and_play_does_not(admin, clock):
    assert doors(admin) == {True}
    clock.wait(hours=3)
    assert (doors(admin), admin.read("me/")["is_admin"]) == ({False}, True)
    assert admin.api("GET", "desk/cases/").json()["url"] == STAFF
    asked = admin.get("/admin/players/player/", follow_redirects=True)
    assert "Confirm that it is you" in asked.text
    back = admin.get(admin.form(str(asked.url), password=PASSWORD).headers["location"])
    assert (back.headers["location"], doors(admin)) == ("/admin/players/player/", {True})


def test_a_paired_device_has_no_rights_until_it_gives_a_proof(admin, guest):
    guest.form("/accounts/pair/", code=admin.ok("POST", "me/pairings/")["code"])
    assert doors(guest) == {False}


def test_an_existing_admin_is_led_through_a_passkey_and_recovery_codes(admin, secure):
    assert doors(admin) == {False}
    assert "Set up a second step" in admin.get("/host/", follow_redirects=True).text
    added = Passkey().use(admin, "/accounts/passkeys/add/", origin=URL, next="/host/club/")
    codes = admin.get(added.headers["location"], follow_redirects=True)
    assert (len(re.findall("<li><code>", codes.text)), doors(admin)) == (10, {False})
    back = admin.get(admin.form(str(codes.url)).headers["location"])
    assert (back.headers["location"], doors(admin)) == ("/host/club/", {True})
    assert "<code>" not in admin.get("/accounts/recovery-codes/").text


def test_a_password_alone_opens_nothing_and_changes_no_way_in(set_up, guest):
    guest.sign_in("keeper")
    assert doors(guest) == {False}
    for page in ("app", "passkeys/add", "recovery-codes", "password/change", "email"):
        assert guest.form(f"/accounts/{page}/").headers["location"].startswith("/accounts/prove/")
    assert guest.refused("POST", "me/deletion/", {"password": PASSWORD}) == (403, "proof_required")


@pytest.mark.parametrize("kind", ["app", "recovery"])
def test_a_code_works_once(set_up, visitor, kind):
    secret, recovery_codes = set_up
    code = code_for(secret) if kind == "app" else recovery_codes[0]
    first, second = (visitor().sign_in("keeper") for _ in range(2))
    assert [first.form(STAFF, code=code).status_code for _ in range(2)] == [302, 302]
    assert "was used already" in second.form(STAFF, code=code).text
    assert (doors(first), doors(second)) == ({True}, {False})


def test_an_old_code_fails_and_guessing_is_stopped(set_up, guest, clock):
    secret, _ = set_up
    old = code_for(secret)
    clock.wait(minutes=2)
    guest.sign_in("keeper")
    for _ in range(second_factor.WRONG_CODES_AN_HOUR):
        assert "That code is wrong" in guest.form(STAFF, code=old).text
    assert "Too many wrong codes" in guest.form(STAFF, code=code_for(secret)).text


def test_the_only_second_factor_cannot_be_removed_but_the_command_clears_it(set_up, admin):
    admin.form("/accounts/app/", remove="")
    assert "your only second step" in admin.get("/accounts/ways-in/").text
    call_command("reset_second_factor", "Keeper", stdout=io.StringIO())
    assert doors(admin) == {False}
    assert "Set up a second step" in admin.get(STAFF).text


def test_an_ordinary_player_has_none_of_this(owner, secure):
    assert owner.get(STAFF).status_code == 403
    assert owner.get("/accounts/app/").headers["location"] == "/accounts/ways-in/"
    Player.objects.update(is_moderator=True)
    assert owner.refused("GET", "desk/cases/") == (403, "proof_required")


def test_the_admin_shows_no_secret_and_leads_with_what_a_host_needs(admin):
    first, diagnostic = admin.get("/admin/").text.split("<details>")
    assert ("Players" in first, "Rungs" in first, "Rungs" in diagnostic) == (True, False, True)
    assert not re.search("/admin/(mfa|socialaccount)/", first + diagnostic)
