"""A guest keeps their games, whatever becomes of an answer, an account or a cookie."""

import re

import httpx
import pytest

from snowberry.platform.api.errors import Refusal
from snowberry.play.models import Game
from snowberry.players import known_browsers
from snowberry.players.consumers import _sign_in_from
from snowberry.players.models import Player
from snowberry.players.sessions import are_signed_in
from tests.support.visitors import PASSWORD

NEW_PASSWORD = {"password1": "another blanket", "password2": "another blanket"}
DOMAIN = "localhost.local"  # As a cookie jar spells a host without dots.


def lose_answer(browser, send):
    before = httpx.Cookies(browser.cookies)
    response = send()
    browser.cookies = before
    return response


def keep_only_cookies_of_1_0(browser):
    for name in set(browser.cookies) - {"sessionid", "csrftoken"}:
        del browser.cookies[name]


def socket_of(browser):
    return _sign_in_from(browser.cookie_header()["Cookie"])


def games_of(browser):
    return [game["id"] for game in browser.read("games/")["results"]]


@pytest.fixture(params=["new cookies", "cookies of 1.0"])
def age(request):
    return keep_only_cookies_of_1_0 if request.param == "cookies of 1.0" else lambda browser: None


def test_a_sign_up_whose_answer_was_lost_can_be_sent_again(guest, age):
    game = guest.win(guest.deal())
    age(guest)
    lose_answer(guest, lambda: guest.sign_up("Noël"))
    again = guest.form("/accounts/signup/", username="Noël", password1=PASSWORD, next="/daily")
    assert again.headers["location"] == "/daily"
    assert (guest.read("me/")["name"], games_of(guest)) == ("Noël", [game["id"]])
    assert Player.objects.count() == 1


def test_a_sign_up_is_no_way_into_an_account_for_another_browser_or_password(guest, visitor):
    lose_answer(guest, lambda: guest.sign_up("owner"))
    for browser, password in [(visitor(), PASSWORD), (guest, "another blanket")]:
        refused = browser.form("/accounts/signup/", username="owner", password1=password)
        assert "taken" in refused.text
        assert browser.read("me/")["id"] is None


def test_a_sign_in_whose_answer_was_lost_can_be_sent_again(owner, guest, age):
    game = guest.win(guest.deal())
    age(guest)
    lose_answer(guest, lambda: guest.sign_in("owner"))
    assert guest.sign_in("owner").read("me/")["guest_games"]
    guest.ok("POST", "me/guest-games/", {"keep": True})
    assert games_of(owner) == [game["id"]]


def test_the_cookie_from_before_a_sign_in_never_stands_for_the_account(owner, guest):
    game = guest.deal()
    lose_answer(guest, lambda: guest.sign_in("owner"))
    assert (guest.read("me/")["name"], games_of(guest)) == (None, [game["id"]])


@pytest.mark.parametrize("page", ["signup", "login"])
def test_a_form_sent_again_after_its_cookies_arrived_goes_on(owner, guest, page):
    fields = {"username": "new", "password1": PASSWORD, "login": "owner", "password": PASSWORD}
    fields |= {"csrfmiddlewaretoken": guest.cookies["csrftoken"], "next": "/daily"}
    assert guest.post(f"/accounts/{page}/", data=fields | {"csrfmiddlewaretoken": ""}).is_error
    for _ in range(2):
        assert guest.post(f"/accounts/{page}/", data=fields).headers["location"] == "/daily"


def test_a_new_password_whose_answer_was_lost_can_be_sent_again(owner, guest):
    page = "/accounts/password/change/"
    account = re.search(r'name="account" value="(\w+)"', owner.get(page).text)[1]
    fields = {"account": account, "oldpassword": PASSWORD, **NEW_PASSWORD}
    assert "/login/" in guest.form(page, **fields).headers["location"]
    lose_answer(owner, lambda: owner.form(page, **fields))
    assert "password is changed" in owner.get(owner.form(page, **fields).headers["location"]).text
    assert (owner.read("me/")["name"], guest.read("me/")["name"]) == ("owner", None)


def test_a_reset_saved_twice_has_one_result(account, guest, visitor, mails):
    account("owner", email="owner@example.org")
    guest.form("/accounts/password/reset/", email="owner@example.org")
    link = re.search(r"http://\S+/key/\S+", mails()[0].body)[0]
    form = guest.get(link).headers["location"]
    first = lose_answer(guest, lambda: guest.form(form, **NEW_PASSWORD))
    assert guest.form(form, **NEW_PASSWORD).headers["location"] == first.headers["location"]
    assert "gone cold" in guest.form(form, password1="third one", password2="third one").text
    assert "gone cold" in visitor().form(form, **NEW_PASSWORD).text


ENDINGS = {
    "new password": lambda owner: owner.form(
        "/accounts/password/change/", oldpassword=PASSWORD, **NEW_PASSWORD
    ),
    "deletion": lambda owner: owner.ok("POST", "me/deletion/", {"password": PASSWORD}),
    "ban": lambda owner: Player.objects.filter(username="owner").update(is_active=False),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("where", ["elsewhere", "here"])
def test_a_guest_outlives_the_account_that_declined_them(owner, guest, age, ending, where):
    game = guest.deal()
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": False})
    if where == "here":
        lose_answer(guest, lambda: ENDINGS[ending](guest))
    else:
        ENDINGS[ending](owner)
        age(guest)
    sign_in = socket_of(guest)
    assert (sign_in.player.is_guest, are_signed_in([sign_in])) == (True, [True])
    assert games_of(guest) == [game["id"]]


def test_a_request_for_an_account_is_not_served_as_anyone_else(owner, stranger, guest):
    meant = {"Snowberry-Account": str(owner.read("me/")["id"])}
    for browser in (owner, stranger, guest):
        browser.headers.update(meant)
    owner.deal()
    for browser in (stranger, guest):
        assert browser.refused("GET", "games/") == (403, "signed_out")
        assert browser.refused("POST", "games/", {"deal": "1"}) == (403, "signed_out")
    assert Player.objects.count() == 2


def test_an_accounts_deletion_sent_twice_spares_the_guest(owner, guest):
    game = guest.deal()
    guest.sign_in("owner")
    lose_answer(guest, lambda: ENDINGS["deletion"](guest))
    for _ in range(2):
        assert guest.refused("POST", "me/deletion/", {"password": PASSWORD}) == (403, "no_player")
    assert games_of(guest) == [game["id"]]
    guest.ok("POST", "me/deletion/")
    assert Player.objects.count() == 0
    assert set(guest.cookies) <= {"csrftoken", "displaced_sessionid", known_browsers.COOKIE}


def test_a_guest_outlives_another_site_replacing_the_session_cookie(guest):
    game = guest.deal()
    guest.cookies.set("sessionid", "a" * 32, DOMAIN)
    assert are_signed_in([socket_of(guest)]) == [True]
    assert games_of(guest) == [game["id"]]
    keep_only_cookies_of_1_0(guest)
    assert games_of(guest) == [game["id"]]


def test_another_sites_session_cookie_is_left_alone_or_set_aside(guest):
    guest.cookies.set("sessionid", "a" * 32, DOMAIN)
    assert "sessionid" not in guest.get("/").headers.get("set-cookie", "")
    guest.deal()
    assert guest.cookies["displaced_sessionid"] == "a" * 32


def test_a_session_that_another_site_set_aside_is_taken_back(owner):
    own = owner.cookies["sessionid"]
    owner.cookies.set("displaced_sessionid", own, DOMAIN)
    owner.cookies.set("sessionid", "a" * 32, DOMAIN)
    assert are_signed_in([socket_of(owner)]) == [True]
    assert owner.read("me/")["name"] == "owner"
    assert (owner.cookies["sessionid"], owner.cookies["displaced_sessionid"]) == (own, "a" * 32)


def test_only_the_signed_cookie_names_a_guest(guest):
    guest.deal()
    del guest.cookies["sessionid"]
    (name,) = set(guest.cookies) - {"csrftoken"}
    guest.cookies.set(name, Player.objects.get().username, DOMAIN)
    with pytest.raises(Refusal, match="signed out"):
        socket_of(guest)
    assert guest.read("me/")["id"] is None


def test_the_question_lists_the_guests_games_until_it_is_answered(owner, guest, clock):
    for number in range(1, 8):
        clock.wait(seconds=1)
        guest.deal(str(number))
    listed = guest.sign_in("owner").read("me/guest-games/latest/")
    assert (listed["count"], [game["deal"] for game in listed["results"]]) == (7, list("7654"))
    Game.objects.filter(deal="2").update(seq=1, moves=1)
    assert [game["deal"] for game in guest.read("me/guest-games/latest/")["results"]] == ["2"]
    nothing = {"count": 0, "results": []}
    assert owner.read("me/guest-games/latest/") == nothing
    guest.ok("POST", "me/guest-games/", {"keep": False})
    assert guest.read("me/guest-games/latest/") == nothing
