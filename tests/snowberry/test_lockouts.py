"""Guessing a password is held to a rate, and does not keep its owner out."""

import io

import pytest
from django.core.management import call_command

from snowberry.players.lockouts import TRIES_A_BROWSER, TRIES_A_NAME, TRIES_AN_ADDRESS
from snowberry.players.models import Player
from tests.support.visitors import PASSWORD


def guesses_tried(browser, count, name="owner"):
    answers = [browser.form("/accounts/login/", login=name, password="guess") for _ in range(count)]
    return sum("do not match" in answer.text for answer in answers)


def gets_in(browser, name="owner", password=PASSWORD):
    return browser.form("/accounts/login/", login=name, password=password).status_code == 302


@pytest.fixture
def guess_from_everywhere(visitor):
    def guess(name="owner"):
        browsers = [visitor(f"203.0.113.{n}") for n in range(TRIES_A_NAME // TRIES_A_BROWSER + 1)]
        return sum(guesses_tried(browser, TRIES_A_BROWSER, name) for browser in browsers)

    return guess


def test_ten_wrong_passwords_stop_only_the_browser_that_sent_them(admin, guest, visitor):
    assert guesses_tried(guest, 11, "keeper") == 10
    assert not gets_in(guest, "keeper")
    assert visitor().sign_in("keeper").get("/admin/").status_code == 200


def test_a_guesser_who_drops_their_cookies_is_stopped_by_their_address(owner, visitor):
    assert sum(guesses_tried(visitor("203.0.113.1"), 8) for _ in range(5)) == TRIES_AN_ADDRESS
    assert gets_in(visitor())


@pytest.mark.parametrize("name", ["owner", "nobody"])
def test_many_addresses_share_one_rate_whether_or_not_the_account_exists(
    owner, guess_from_everywhere, name
):
    assert guess_from_everywhere(name) == TRIES_A_NAME


def test_no_stranger_keeps_out_a_browser_that_was_signed_in(
    owner, stranger, guess_from_everywhere, clock
):
    for browser in (owner, stranger):
        browser.sign_out()
    owner.sign_up("sister").sign_out()
    guess_from_everywhere()
    assert (gets_in(owner), gets_in(stranger)) == (True, False)
    clock.wait(minutes=5)
    assert gets_in(stranger)


def test_a_browser_that_signed_in_under_an_earlier_release_is_known_once_it_signs_out(
    owner, guess_from_everywhere
):
    owner.cookies = {name: owner.cookies[name] for name in ("sessionid", "csrftoken")}
    token = owner.cookies["csrftoken"]
    owner.sign_out()
    guess_from_everywhere()
    fields = {"csrfmiddlewaretoken": token, "login": "owner", "password": PASSWORD}
    assert owner.post("/accounts/login/", data=fields).status_code == 302


def test_a_browser_that_was_signed_in_cannot_guess_without_end(owner):
    owner.sign_out()
    assert guesses_tried(owner, 11) == TRIES_A_BROWSER


def test_a_stranger_who_uses_up_the_clubs_address_does_not_keep_a_member_out(
    owner, guest, settings
):
    settings.ACCOUNT_RATE_LIMITS = {"login": "5/m/ip", "login_failed": "3/5m/ip"}
    owner.sign_out()
    assert sum(guesses_tried(guest, 1, f"name {n}") for n in range(6)) == 3
    assert gets_in(owner)


def test_a_reset_link_lets_a_new_browser_in_while_the_guessing_goes_on(
    owner, guest, guess_from_everywhere
):
    link = io.StringIO()
    call_command("reset_link", "owner", stdout=link, stderr=io.StringIO())
    form = guest.get(link.getvalue().strip()).headers["location"]
    guest.form(form, password1="another blanket", password2="another blanket")
    guess_from_everywhere()
    assert gets_in(guest, password="another blanket")


def test_a_password_that_a_command_sets_can_be_used_at_once(owner, guest):
    guesses_tried(guest, TRIES_A_BROWSER)
    player = Player.objects.get()
    player.set_password("another blanket")  # As `changepassword` does, without any signal.
    player.save()
    assert gets_in(guest, password="another blanket")
