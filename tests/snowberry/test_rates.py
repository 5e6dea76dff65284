import re

import pytest
from django.core.cache import cache

from snowberry.hosting.edge import client_address
from snowberry.platform.api import rates
from tests.support.visitors import PASSWORD


@pytest.mark.parametrize(
    ("rate", "path", "body"),
    [
        (rates.NEW_GAMES, "games/", {"deal": "1"}),
        (rates.HINTS, "games/{id}/hint/", None),
        (rates.REVIEWS, "games/{id}/review/", None),
    ],
)
def test_one_players_excess_stops_them_alone_and_only_for_a_while(
    owner, stranger, clock, rate, path, body
):
    own, other = owner.deal(), stranger.deal()
    clock.wait(minutes=1)
    for _ in range(rate.per_player):
        owner.ok("POST", path.format(**own), body)
    refused = owner.api("POST", path.format(**own), body)
    assert (refused.status_code, refused.json()["code"]) == (429, "throttled")
    assert stranger.api("POST", path.format(**other), body).is_success
    clock.wait(seconds=int(refused.headers["retry-after"]))
    assert owner.api("POST", path.format(**own), body).is_success


def test_the_reference_gives_the_rate_that_a_route_is_held_to(owner):
    described = owner.read("schema/")["paths"]["/api/v1/me/pairings/"]["post"]["description"]
    allowed = int(re.search(r"(\d+) for a player", described)[1])
    statuses = [owner.api("POST", "me/pairings/").status_code for _ in range(allowed + 1)]
    assert statuses == [201] * allowed + [429]


def test_the_reference_gives_every_rate(guest):
    reference = guest.get("/api/v1/schema/?format=json").text
    declared = [each for each in vars(rates).values() if isinstance(each, rates.Rate)]
    assert rates.NEW_GUESTS in declared
    assert [rate for rate in declared if rates.in_words(rate) not in reference] == []


def test_an_address_can_make_only_so_many_guests(visitor, monkeypatch):
    monkeypatch.setattr(rates, "NEW_GUESTS", rates.NEW_GUESTS._replace(per_address=2))
    statuses = [visitor().api("POST", "games/", {"deal": "1"}).status_code for _ in range(3)]
    assert statuses == [201, 201, 429]
    assert visitor("198.51.100.2").deal()["status"] == "playing"


def test_the_rates_can_be_lifted(owner, unthrottled):
    assert len({owner.deal()["id"] for _ in range(rates.NEW_GAMES.per_player + 1)}) == 61


def test_guessing_a_password_locks_that_name_and_not_the_club(owner, stranger, guest, visitor):
    for _ in range(10):
        guest.form("/accounts/login/", login="owner", password="guess")
    assert (
        "Too many failed" in guest.form("/accounts/login/", login="owner", password=PASSWORD).text
    )
    assert visitor().sign_in("stranger").read("me/")["name"] == "stranger"


def test_a_lock_out_covers_every_spelling_and_host_name_and_ends_only_with_time(
    account, guest, clock
):
    account("Émile")
    for name in ["Émile", "E\u0301mile"] * 5:
        guest.form("/accounts/login/", login=name, password="guess")
    cache.clear()
    guest.headers["Host"] = "localhost:8000"
    clock.wait(minutes=4)
    for _ in range(10):
        assert "Too many" in guest.form("/accounts/login/", login="émile", password=PASSWORD).text
    clock.wait(minutes=1)
    assert guest.sign_in("Émile").read("me/")["name"] == "Émile"


def test_signing_in_well_never_locks_a_name(owner, visitor):
    assert {visitor().sign_in("owner").read("me/")["name"] for _ in range(11)} == {"owner"}


def test_a_crowd_does_not_push_a_count_out_of_the_cache(owner):
    for _ in range(rates.PASSWORD_TRIES.per_player):
        owner.refused("POST", "me/deletion/", {"password": "guess"})
    for number in range(5000):
        cache.set(f"other:{number}", 1)
    assert owner.refused("POST", "me/deletion/", {"password": PASSWORD}) == (429, "throttled")


def test_a_club_can_sign_up_from_one_address_but_not_without_end(visitor, guest):
    for number in range(200):
        guest.form("/accounts/signup/", username="")
        if number == 150:
            visitor().sign_up("member")
    assert guest.form("/accounts/signup/", username="late", password1=PASSWORD).status_code == 429


@pytest.mark.parametrize(
    ("forwarded", "proxies", "address"),
    [
        ("203.0.113.9", 0, "10.0.0.1"),
        ("203.0.113.9", 1, "203.0.113.9"),
        ("192.0.2.66, 203.0.113.9", 1, "203.0.113.9"),
        ("192.0.2.66, 203.0.113.9, 10.0.0.2", 2, "203.0.113.9"),
        ("", 1, "10.0.0.1"),
        ("nonsense", 1, "10.0.0.1"),
        ("2001:db8:1:2:3:4:5:6", 1, "2001:db8:1:2::"),
        ("::ffff:203.0.113.9", 1, "203.0.113.9"),
    ],
)
def test_only_our_own_proxies_are_believed(forwarded, proxies, address):
    assert client_address("10.0.0.1", forwarded, proxies) == address
