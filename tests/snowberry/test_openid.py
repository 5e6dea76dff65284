"""Signing in through a real OpenID Connect provider, on loopback."""

import httpx
import pytest

from snowberry.config import BadConfig, Oidc, read_config
from snowberry.players.models import Player
from tests.support.openid import provider, trip
from tests.support.processes import free_port

NAME = "/accounts/openid/name/"


@pytest.fixture(scope="module")
def issuer():
    with provider() as address:
        yield address


@pytest.fixture(autouse=True)
def _provider(issuer, configure):
    configure(oidc=Oidc(issuer, "cabin", "a secret", "Acme"))


def name_in(browser):
    return browser.read("me/")["name"]


@pytest.fixture
def ada(visitor):
    browser = visitor()
    browser.get(trip(browser, "ada-at-acme"))
    browser.form(NAME, username="ada")
    return browser


def test_a_newcomer_chooses_a_name_keeps_their_games_and_comes_back(guest, visitor):
    game = guest.deal()
    assert guest.get(trip(guest, "ada-at-acme")).headers["location"] == NAME
    assert "could pass for this site" in guest.form(NAME, username="Admin").text
    guest.form(NAME, username="ada", hidden="on")
    assert (name_in(guest), guest.read("me/")["hidden"], guest.game(game)["mine"]) == (
        "ada",
        True,
        True,
    )
    assert guest.read("me/games.json")["identities"][0]["subject"] == "ada-at-acme"
    tablet = visitor()
    assert tablet.get(trip(tablet, "ada-at-acme", next="/daily")).headers["location"] == "/daily"
    assert name_in(tablet) == "ada"


def test_the_name_can_be_sent_twice(guest, visitor):
    guest.get(trip(guest, "ada-at-acme"))
    twin = visitor()
    twin.take_cookies_of(guest)
    for browser in (guest, guest, twin):
        assert browser.form(NAME, username="ada").status_code == 302
    assert (name_in(guest), Player.objects.count()) == ("ada", 1)


def test_a_matching_address_joins_nothing(account, guest, issuer):
    account("ada", email="ada@example.org")
    claims = {"email": "ada@example.org", "email_verified": True}
    httpx.put(f"{issuer}/users/ada@example.org", json=claims, trust_env=False).raise_for_status()
    assert guest.get(trip(guest, "ada@example.org")).headers["location"] == NAME
    assert name_in(guest) is None


def test_an_answer_serves_once_and_only_the_browser_that_asked(ada, guest, visitor):
    back, other = trip(guest, "ada-at-acme"), visitor()
    assert other.get(back).status_code == 400
    assert [guest.get(back).status_code for _ in range(2)] == [302, 302]
    guest.sign_out()
    assert guest.get(back).status_code == 400
    assert (name_in(guest), name_in(other)) == (None, None)


def test_a_wrong_an_old_and_a_declined_answer_sign_nobody_in(ada, guest, clock):
    assert guest.get(trip(guest, "ada-at-acme").replace("code=", "code=x")).status_code == 400
    assert guest.get(trip(guest, None)).status_code in (400, 403)
    old = trip(guest, "ada-at-acme")
    clock.wait(hours=1)
    assert guest.get(old).status_code == 400
    assert name_in(guest) is None


def test_an_account_adds_an_identity_unless_it_is_anothers(ada, owner, guest):
    assert owner.get(trip(owner, "ada-at-acme", "/accounts/openid/", join="")).status_code == 409
    owner.get(trip(owner, "owner-at-acme", "/accounts/openid/", join=""))
    guest.get(trip(guest, "owner-at-acme"))
    assert name_in(guest) == "owner"
    owner.form("/accounts/openid/", remove="")
    assert owner.read("me/games.json")["identities"] == []


def test_it_cannot_be_removed_while_it_is_the_only_way_in(ada):
    assert "your only way in" in ada.form("/accounts/openid/", remove="").text


def test_only_ones_own_identity_is_a_fresh_proof(ada, clock):
    clock.wait(hours=1)
    assert ada.get(trip(ada, "someone-else", "/accounts/prove/openid/")).status_code == 403
    assert ada.refused("POST", "me/deletion/", {"by_sign_in": True}) == (403, "proof_required")
    ada.get(trip(ada, "ada-at-acme", "/accounts/prove/openid/"))
    ada.ok("POST", "me/deletion/", {"by_sign_in": True})


def test_a_site_for_members_takes_no_newcomer_without_an_invitation(ada, guest, configure):
    configure(members_only=True)
    guest.get(trip(guest, "a-stranger"))
    assert "for its members" in guest.form(NAME, username="stranger").text
    guest.get(trip(guest, "ada-at-acme"))
    assert (name_in(guest), Player.objects.count()) == ("ada", 1)


def test_a_provider_that_is_away_is_named(guest, configure, caplog):
    configure(oidc=Oidc(f"http://127.0.0.1:{free_port()}", "cabin", "a secret", "Acme"))
    answer = guest.form("/accounts/openid/start/")
    assert (answer.status_code, "Acme is not answering" in answer.text) == (503, True)
    assert "SNOWBERRY_OIDC_ISSUER" in caplog.text


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"ISSUER": "https://id.example.org"}, "SNOWBERRY_OIDC_CLIENT_ID is not set"),
        ({"ISSUER": "http://id.example.org", "CLIENT_ID": "a", "CLIENT_SECRET": "b"}, "https://"),
    ],
)
def test_a_half_made_setting_stops_the_start(given, cause, tmp_path):
    env = {f"SNOWBERRY_OIDC_{name}": value for name, value in given.items()}
    with pytest.raises(BadConfig, match=cause):
        read_config(env | {"SNOWBERRY_DATA_DIR": str(tmp_path)})
