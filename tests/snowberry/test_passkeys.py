"""Passkeys, the last way in, and the fresh proof."""

import pytest
from allauth.mfa.models import Authenticator

from snowberry.entry import links, passkeys
from snowberry.players.actions import change_player
from snowberry.players.models import Player
from tests.support.passkeys import PRESENT, Passkey
from tests.support.visitors import PASSWORD

SIGN_UP, SIGN_IN = "/accounts/signup/passkey/", "/accounts/login/passkey/"
ADD, PROVE = "/accounts/passkeys/add/", "/accounts/prove/"


def name_in(browser):
    return browser.read("me/")["name"]


def page_of_first_key():
    return f"/accounts/passkeys/{Authenticator.objects.earliest('pk').pk}/"


@pytest.fixture
def key():
    return Passkey()


@pytest.fixture
def ada(visitor, key):
    browser = visitor()
    key.use(browser, SIGN_UP, username="ada")
    return browser


def test_a_guest_signs_up_with_no_password_and_signs_in_elsewhere(guest, visitor, key):
    game, tablet = guest.deal(), visitor()
    key.use(guest, SIGN_UP, username="ada", hidden="on")
    assert (guest.game(game)["mine"], guest.read("me/")["hidden"]) == (True, True)
    assert not Player.objects.named("ada").has_usable_password()
    assert key.use(tablet, SIGN_IN, next="/daily").headers["location"] == "/daily"
    assert name_in(tablet) == "ada"
    (listed,) = tablet.read("me/games.json")["authenticators"]
    assert sorted(listed) == ["added_at", "name", "type"]


def test_no_account_is_made_until_the_passkey_is(guest):
    guest.form(SIGN_UP, begin="1", username="ada")
    assert "did not work" in guest.form(SIGN_UP, username="ada", credential="[]").text
    assert not Player.objects.exists()


@pytest.mark.parametrize(("page", "fields"), [(SIGN_UP, {"username": "bo"}), (SIGN_IN, {})])
def test_a_form_whose_answer_was_lost_can_be_sent_again(ada, key, guest, visitor, page, fields):
    form, twin = key.answer(guest, page, **fields), visitor()
    twin.take_cookies_of(guest)
    for browser in (guest, guest, twin):
        assert browser.form(page, **form).status_code == 302
    assert name_in(guest) == name_in(twin) == fields.get("username", "ada")


def test_a_wrong_old_used_or_stolen_answer_signs_nobody_in(ada, key, guest, visitor, clock):
    forged = Passkey()
    vars(forged).update(_id=key._id, _handle=key._handle)
    forged.use(guest, SIGN_IN)
    key.use(guest, SIGN_IN, origin="http://localhost:8001")
    key.use(guest, SIGN_IN, flags=PRESENT)
    guest.form(SIGN_IN, **key.answer(visitor(), SIGN_IN))
    old = key.answer(guest, SIGN_IN)
    clock.wait(minutes=11)
    guest.form(SIGN_IN, **old)
    assert name_in(guest) is None
    used = key.answer(guest, SIGN_IN)
    guest.form(SIGN_IN, **used)
    guest.sign_out()
    guest.form(SIGN_IN, **used)
    assert name_in(guest) is None


def test_a_suspended_account_is_told_so(ada, key, guest):
    change_player(Player.objects.get(), is_active=False)
    assert key.use(guest, SIGN_IN).headers["location"] == "/accounts/inactive/"


def test_one_is_added_named_and_removed_and_a_password_needs_no_second_step(owner, key, visitor):
    key.use(owner, ADD, name="<b>Phone")
    assert "&lt;b&gt;Phone" in owner.get("/accounts/ways-in/").text
    assert name_in(visitor().sign_in("owner")) == "owner"
    owner.form(page_of_first_key(), name="Tablet")
    assert "Tablet" in owner.get("/accounts/ways-in/").text
    owner.form(page_of_first_key(), remove="")
    key.use(late := visitor(), SIGN_IN)
    assert "That passkey was removed" in late.get("/accounts/login/").text


def test_the_last_way_in_stays_until_there_is_another_and_is_nobody_elses_to_remove(ada, stranger):
    for browser in (ada, stranger):
        browser.form(page_of_first_key(), remove="")
    assert "your only way in" in ada.get("/accounts/ways-in/").text
    ada.form("/accounts/password/set/", password1=PASSWORD, password2=PASSWORD)
    ada.form(page_of_first_key(), remove="")
    assert (name_in(ada), Authenticator.objects.count()) == ("ada", 0)


def test_every_change_to_the_ways_in_needs_a_fresh_proof_of_ones_own(ada, key, owner, clock):
    (owners := Passkey()).use(owner, ADD)
    clock.wait(minutes=16)
    for page in (ADD, page_of_first_key(), "/accounts/password/set/", "/accounts/email/"):
        assert ada.form(page).headers["location"].startswith(PROVE), page
    owners.use(ada, PROVE)
    assert ada.refused("POST", "me/deletion/", {"by_sign_in": True}) == (403, "proof_required")
    assert ada.refused("POST", "me/deletion/", {"password": ""}) == (403, "wrong_password")
    key.use(ada, PROVE)
    ada.ok("POST", "me/deletion/", {"by_sign_in": True})
    assert Authenticator.objects.count() == 1


def test_a_password_is_a_fresh_proof(owner, clock):
    clock.wait(hours=1)
    assert "not your password" in owner.form(PROVE, password="wrong").text
    owner.form(f"{PROVE}?next=/profile", password=PASSWORD)
    assert owner.get(f"{PROVE}?next=/profile").headers["location"] == "/profile"


@pytest.mark.parametrize(
    ("origin", "works"),
    [
        ("https://cards.example.org", True),
        ("http://localhost:8000", True),
        ("http://cards.example.org", False),
        ("http://127.0.0.1:8000", False),
        ("https://192.0.2.7", False),
    ],
)
def test_passkeys_are_offered_only_at_an_address_that_allows_them(guest, configure, origin, works):
    configure(url=origin)
    assert passkeys.can_work_at(origin) == works
    assert (SIGN_IN in guest.get("/accounts/login/").text) == works


def test_a_second_way_in_is_asked_for_after_three_wins_until_it_is_answered(owner):
    asked = []
    for _ in range(3):
        owner.win(owner.deal(f"ms-{len(asked) + 1}"))
        asked.append(owner.read("me/glance/")["ways_to_add"])
    owner.ok("PATCH", "me/", {"preferences": {"wasAskedForSecondWayIn": True}})
    assert [*asked, owner.read("me/glance/")["ways_to_add"]] == [None, None, ["passkey"], None]


def test_a_member_who_came_by_a_card_is_asked_at_once_and_can_add_one_later(guest, clock):
    guest.form("/accounts/pair/", code=links.make(Player.objects.create_user("ada")).code)
    clock.wait(days=3)
    assert guest.read("me/glance/")["ways_to_add"] == ["passkey", "password"]
    guest.form("/accounts/password/set/", password1=PASSWORD, password2=PASSWORD)
    assert Player.objects.get().check_password(PASSWORD)


def test_a_device_that_a_card_member_paired_cannot_take_the_account(guest, visitor):
    guest.form("/accounts/pair/", code=links.make(Player.objects.create_user("ada")).code)
    (tablet := visitor()).form("/accounts/pair/", code=guest.ok("POST", "me/pairings/")["code"])
    assert tablet.get("/accounts/password/set/").headers["location"].startswith(PROVE)


def test_a_password_can_be_removed_once_there_is_another_way_and_not_by_an_admin(owner, admin, key):
    page = f"/admin/players/player/{owner.read('me/')['id']}/password/"
    admin.form(page, usable_password="false", **{"unset-password": ""})
    owner.form("/accounts/password/set/", remove="")
    assert Player.objects.named("owner").has_usable_password()
    key.use(owner, ADD)
    owner.form("/accounts/password/set/", remove="")
    assert (name_in(owner), Player.objects.named("owner").has_usable_password()) == ("owner", False)
