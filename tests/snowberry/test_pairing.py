"""A code from a signed-in device, or a link from the host, signs one browser in."""

import logging
from urllib.parse import urlsplit

import pytest
import segno

from snowberry.entry import links, one_time_codes
from snowberry.entry.models import OneTimeCode
from snowberry.players import lockouts
from snowberry.players.actions import change_player, delete_player
from snowberry.players.models import Player
from snowberry.players.reset_links import Banned
from tests.support.visitors import PASSWORD

PAIR = "/accounts/pair/"
REFUSED = "That code is wrong, was used already, or is too old."
WRONG = "BBBB-BBBB"


def name_in(browser):
    return browser.read("me/")["name"]


def the_owner():
    return Player.objects.get(username="owner")


def pairing_of(browser):
    made = browser.ok("POST", "me/pairings/")
    return made["code"], urlsplit(made["url"]).path


def link_for(player):
    made = links.make(player)
    return made.code, made.path


@pytest.fixture(params=["pairing", "link"])
def made(request, owner):
    """A code of either kind, and the path of its link."""
    return pairing_of(owner) if request.param == "pairing" else link_for(the_owner())


@pytest.fixture
def code(made):
    return made[0]


@pytest.fixture
def path(made):
    return made[1]


def test_a_pairing_has_a_short_code_and_its_link_as_a_qr_code(owner):
    answer = owner.api("POST", "me/pairings/")
    made = answer.json()
    assert (answer.status_code, made["expires_at"]) == (201, "2027-03-24T12:05:00Z")
    assert (len(made["code"]), made["url"]) == (9, f"http://localhost{PAIR}{made['code']}/")
    drawn = [bytearray(map(int, row)) for row in made["qr_code"]]
    assert drawn == list(segno.make_qr(made["url"], error="m").matrix)
    assert made["code"].replace("-", "") not in str(OneTimeCode.objects.values().get())


def test_a_code_signs_one_browser_in(code, path, visitor):
    tablet, late = visitor(), visitor()
    assert tablet.form(PAIR, code=code).headers["location"] == "/"
    assert REFUSED in late.form(PAIR, code=code).text
    assert late.get(path).status_code == 404
    assert (name_in(tablet), name_in(late)) == ("owner", None)
    tablet.sign_out()
    assert REFUSED in tablet.form(PAIR, code=code).text


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: " " + code.replace("-", " \N{EN DASH} "),
        lambda code: "".join("ー" if c == "-" else chr(ord(c) + 0xFEE0) for c in code),
    ],
)
def test_a_code_can_be_typed_in_any_case_and_width(code, guest, typed):
    guest.form(PAIR, code=typed(code))
    assert name_in(guest) == "owner"


@pytest.mark.parametrize("typed", ["", "BCD", "\0", "B" * 5000, "<b>bold</b>", WRONG])
def test_a_wrong_code_is_refused_and_stays_in_its_field(owner, guest, typed):
    pairing_of(owner)
    page = guest.form(PAIR, code=typed)
    assert (page.status_code, name_in(guest)) == (200, None)
    assert 'class="field-error"' in page.text
    assert "<b>" not in page.text
    assert typed != WRONG or f'value="{WRONG}"' in page.text


def test_opening_the_link_only_asks_and_names_the_account(code, path, visitor):
    preview, tablet = visitor(), visitor()
    assert preview.head(path).status_code == 200
    assert "Sign in as <bdi>owner</bdi>?" in preview.get(path).text
    assert name_in(preview) is None
    tablet.form(PAIR, code=code)
    assert name_in(tablet) == "owner"
    assert tablet.get(path).headers["location"] == "/"


def test_another_site_cannot_send_the_form(code, guest, stranger):
    assert [each.post(PAIR, data={"code": code}).status_code for each in (guest, stranger)] == [
        403
    ] * 2
    assert (name_in(guest), name_in(stranger)) == (None, "stranger")


def test_someone_elses_code_warns_before_it_takes_an_accounts_place(code, path, stranger):
    assert "stranger will be signed out on this device." in stranger.get(path).text
    stranger.form(PAIR, code=code)
    assert name_in(stranger) == "owner"
    assert stranger.device_id()


def test_a_code_reaches_no_log_no_cache_and_no_referer(code, path, guest, caplog):
    with caplog.at_level(logging.INFO, "snowberry"):
        page = guest.get(path)
        guest.post(path)
        guest.form(PAIR, code=code)
    assert page.headers["referrer-policy"] == "strict-origin"
    assert "no-store" in page.headers["cache-control"]
    assert "og:url" not in page.text
    told = [(each.getMessage(), getattr(each, "fields", None)) for each in caplog.records]
    assert told
    assert code not in str(told)


def test_the_form_is_safe_to_send_twice(code, owner, guest):
    before = dict(guest.cookies)
    form = {"code": code, "csrfmiddlewaretoken": before["csrftoken"]}
    assert [guest.post(PAIR, data=form).status_code for _ in range(2)] == [302, 302]
    guest.cookies.clear()  # The answer was lost.
    guest.cookies.update(before)
    assert guest.post(PAIR, data=form).status_code == 302
    assert [each["current"] for each in owner.read("me/devices/")["results"]] == [True, False]
    assert len(owner.notices()) == 1


def test_a_device_that_was_signed_out_cannot_send_its_code_again(code, owner, guest, visitor):
    twin = visitor()
    twin.take_cookies_of(guest)
    guest.form(PAIR, code=code)
    owner.ok("DELETE", f"me/devices/{guest.device_id()}/")
    assert REFUSED in twin.form(PAIR, code=code).text


def test_of_two_that_found_a_code_unused_one_gets_it(code):
    first, second = one_time_codes.find(code), one_time_codes.find(code)
    assert one_time_codes.spend(first, "1" * 32)
    assert not one_time_codes.spend(second, "2" * 32)


def test_a_guest_is_asked_about_their_games_as_after_a_password(code, guest):
    game = guest.deal()
    guest.form(PAIR, code=code)
    assert guest.read("me/")["guest_games"]
    guest.ok("POST", "me/guest-games/", {"keep": True})
    assert guest.game(game)["mine"]


@pytest.mark.parametrize(("asked", "led_to"), [("/daily", "/daily"), ("https://a.example/", "/")])
def test_it_leads_on_to_a_page_of_this_site_only(code, guest, asked, led_to):
    assert guest.form(PAIR, code=code, next=asked).headers["location"] == led_to


def test_a_pairing_lasts_five_minutes_and_a_link_thirty_days(owner, guest, clock, workers):
    (short, _), (_, long) = pairing_of(owner), link_for(the_owner())
    clock.wait(minutes=5)
    assert REFUSED in guest.form(PAIR, code=short).text
    clock.wait(days=29)
    assert guest.get(long).status_code == 200
    clock.wait(days=1)
    assert "Your host can give you a new one." in guest.get(long).text
    one_time_codes.forget_expired_codes.ask()
    workers("forget_expired_codes")
    assert not OneTimeCode.objects.exists()


def test_a_new_password_ends_a_code(code, owner, guest):
    new = {"password1": "another blanket", "password2": "another blanket"}
    owner.form("/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert REFUSED in guest.form(PAIR, code=code).text


def test_a_suspended_or_deleted_account_is_not_signed_in_to(code, guest):
    change_player(the_owner(), is_active=False)
    with pytest.raises(Banned):
        links.make(the_owner())
    change_player(the_owner(), is_active=True)
    assert REFUSED in guest.form(PAIR, code=code).text
    code, _ = link_for(the_owner())
    delete_player(the_owner())
    assert REFUSED in guest.form(PAIR, code=code).text


def test_a_code_from_before_a_role_was_given_does_not_carry_it(code, guest):
    change_player(the_owner(), is_moderator=True)
    assert REFUSED in guest.form(PAIR, code=code).text


def test_a_pairing_ends_with_the_sign_in_that_showed_it(owner, guest):
    code, _ = pairing_of(owner)
    owner.sign_out()
    assert REFUSED in guest.form(PAIR, code=code).text


def test_a_new_link_ends_the_one_before(owner, guest):
    paths = [link_for(the_owner())[1] for _ in range(2)]
    assert [guest.get(each).status_code for each in paths] == [404, 200]


def test_the_phone_does_not_spend_its_own_code(owner, guest):
    code, _ = pairing_of(owner)
    assert owner.form(PAIR, code=code).status_code == 302
    guest.form(PAIR, code=code)
    assert name_in(guest) == "owner"


def test_a_link_is_a_fresh_proof_and_a_pairing_is_none(owner, guest):
    guest.form(PAIR, code=pairing_of(owner)[0])
    assert guest.api("POST", "me/deletion/", {"by_sign_in": True}).status_code == 403
    guest.form(PAIR, code=link_for(the_owner())[0])
    assert guest.api("POST", "me/deletion/", {"by_sign_in": True}).status_code == 204


def test_guessing_is_held_to_a_rate_on_the_form_and_the_link_alike(owner, visitor, clock):
    code, path = pairing_of(owner)
    guesser = visitor()
    for _ in range(lockouts.TRIES_A_BROWSER // 2):
        guesser.form(PAIR, code=WRONG)
        guesser.get(f"/accounts/link/{WRONG}/")
    assert (guesser.form(PAIR, code=code).status_code, guesser.get(path).status_code) == (429, 429)
    assert visitor().get(path).status_code == 200

    for _ in range(lockouts.TRIES_AN_ADDRESS - lockouts.TRIES_A_BROWSER):
        guesser.cookies.clear()
        guesser.get(f"{PAIR}{WRONG}/")
    assert visitor().get(path).status_code == 429
    assert visitor("203.0.113.9").get(path).status_code == 200
    assert visitor().get(link_for(the_owner())[1]).status_code == 200

    clock.wait(minutes=5)
    assert guesser.form(PAIR, code=pairing_of(owner)[0]).status_code == 302


def test_a_device_withdraws_its_own_codes_and_no_others(owner, visitor):
    tablet = visitor().sign_in("owner")
    withdrawn, kept = pairing_of(owner)[0], [pairing_of(tablet)[0], link_for(the_owner())[0]]
    owner.ok("DELETE", "me/pairings/")
    assert REFUSED in visitor().form(PAIR, code=withdrawn).text
    assert [visitor().form(PAIR, code=code).status_code for code in kept] == [302, 302]
