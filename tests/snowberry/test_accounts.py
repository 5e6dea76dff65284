import re
import threading

import pytest
from django.contrib.sessions.models import Session
from django.core.mail import EmailMessage

from snowberry.play.models import Game
from snowberry.players.actions import clean_up
from snowberry.players.models import Player
from tests.support.processes import wait_for
from tests.support.visitors import PASSWORD


def test_signing_up_keeps_the_guests_games_and_returns_to_the_daily(guest):
    game = guest.win(guest.deal())
    response = guest.form("/accounts/signup/", username="owner", password1=PASSWORD, next="/daily")
    assert response.headers["location"] == "/daily"
    assert guest.game(game)["player"] == "owner"
    assert guest.read("me/stats/")["won"] == Player.objects.count() == 1


def test_signing_in_asks_before_taking_a_guests_games(owner, guest):
    owner.win(owner.deal("1"))
    game = guest.win(guest.deal("2"))
    guest.sign_in("OWNER")
    assert guest.read("me/")["guest_games"]
    assert guest.read("me/stats/")["won"] == 1
    assert not guest.ok("POST", "me/guest-games/", {"keep": True})["guest_games"]
    assert (owner.game(game)["id"], owner.read("me/stats/")["won"]) == (game["id"], 2)


def test_a_guest_whose_games_were_declined_gets_them_back(owner, guest):
    game = guest.deal()
    guest.sign_in("owner")
    assert not guest.ok("POST", "me/guest-games/", {"keep": False})["guest_games"]
    assert guest.read("games/")["results"] == []
    guest.sign_out()
    assert guest.game(game) == game


def test_a_cookies_year_starts_afresh_daily_for_a_guest_and_weekly_for_an_account(
    owner, guest, clock
):
    guest.deal()
    renewals = {guest: 0, owner: 0}
    for day in range(15):
        for visitor in (*renewals, *renewals):
            renewals[visitor] += "sessionid" in visitor.api("GET", "me/").cookies and day > 0
        clock.wait(days=1)
    assert list(renewals.values()) == [14, 2]


def test_an_attempt_stays_with_the_account_that_started_it(owner, stranger):
    attempt = owner.start_daily()
    owner.sign_out()
    owner.sign_in("stranger")
    body = {"seq": 0, "actions": [{"do": "1a", "at": 1}]}
    assert owner.refused("POST", f"games/{attempt['id']}/actions/", body) == (404, "not_found")
    assert owner.read("daily/today/")["attempt"] is None


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("BOB LINE", "taken"),
        ("Bob Iine", "looks too much like"),
        ("B0b Line", "looks too much like"),
        ("Böb Line", "looks too much like"),
        ("\uff22ob Line", "taken"),
        ("B\u043eb Line", "looks too much like"),
        ("\u0422\u041e\u041c", "looks too much like"),
        ("Ann\u0430", "mix alphabets"),
        ("Bob\u200b Line", "letters, digits"),
        ("Bob Line\u3164", "letters, digits"),
        ("Bob Line\ufe0f", "letters, digits"),
        ("\u202eeniL boB", "letters, digits"),
        ("Bob  Line", "single spaces"),
        ("<b>hi</b>", "letters, digits"),
        ("...", "needs a letter"),
        ("guest", "kept for guests"),
        ("x" * 41, "at most 40"),
    ],
)
def test_a_name_that_could_pass_for_another_is_refused(account, guest, name, reason):
    account("Bob Line")
    account("Tom")
    response = guest.form("/accounts/signup/", username=name, password1=PASSWORD)
    assert (response.status_code, Player.objects.count()) == (200, 2)
    assert reason in response.text


@pytest.mark.parametrize("name", ["Zoë", "Снегирь", "雪うさぎ", "बर्फ़", "snow_owl-2.0"])
def test_names_in_any_alphabet_are_welcome(account, visitor, name):
    account(name)
    assert visitor().sign_in(name).read("me/")["name"] == name


def test_a_password_is_reset_by_mail(account, guest, mailoutbox):
    account("owner", email="owner@example.org")
    guest.form("/accounts/password/reset/", email="owner@example.org")
    link = re.search(r"http://\S+/key/\S+", wait_for(lambda: mailoutbox)[0].body)[0]
    form = guest.get(link).headers["location"]
    guest.form(form, password1="another blanket", password2="another blanket")
    assert guest.sign_in("owner", "another blanket").read("me/")["name"] == "owner"


def test_a_reset_does_not_wait_for_the_mail_and_a_family_can_share_an_address(
    account, guest, monkeypatch
):
    answered, sent = threading.Event(), []
    monkeypatch.setattr(
        EmailMessage, "send", lambda mail: answered.wait(30) and sent.append(mail.body)
    )
    for name in ("mother", "son"):
        account(name, email="home@example.org")
    assert guest.form("/accounts/password/reset/", email="home@example.org").status_code == 302
    answered.set()
    wait_for(lambda: len(sent) == 2)
    assert sorted(re.findall(r"password for (\w+)", "".join(sent))) == ["mother", "son"]


@pytest.mark.parametrize("page", ["confirm-email/", "reauthenticate/", "password/set/"])
def test_allauths_pages_for_what_we_do_not_do_are_not_served(owner, page):
    assert owner.get(f"/accounts/{page}").status_code == 404


def test_a_guests_year_rolls_on_and_stale_guests_are_cleaned_up(visitor, owner, clock):
    regular, stale = visitor(), visitor()
    kept = regular.deal()
    stale.deal()
    clock.wait(days=300)
    regular.get("/")
    clock.wait(days=67)
    clean_up()
    assert [str(game.pk) for game in Game.objects.all()] == [kept["id"]]
    assert (Session.objects.count(), Player.objects.filter(is_guest=False).count()) == (1, 1)


def test_the_address_for_resets_is_changed_with_the_password(account, guest, mailoutbox):
    owner = account("owner", email="old@example.org")
    refused = owner.form("/accounts/email/", email="thief@example.org", password="guess")
    assert "not your password" in refused.text
    owner.form("/accounts/email/", email="New@example.org", password=PASSWORD)
    for name in ("old", "thief", "new"):
        guest.form("/accounts/password/reset/", email=f"{name}@example.org")
    assert [mail.to for mail in wait_for(lambda: mailoutbox)] == [["new@example.org"]]
