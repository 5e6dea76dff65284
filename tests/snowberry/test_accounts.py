import re
from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session

from snowberry.play.models import Game
from snowberry.players.actions import clean_up, delete_player
from snowberry.players.consumers import _sign_in_from
from snowberry.players.models import Player
from snowberry.players.sessions import are_signed_in
from tests.support.visitors import PASSWORD

NEW_PASSWORD = {"password1": "another blanket", "password2": "another blanket"}


def admin_page(name, page="change"):
    return f"/admin/players/player/{Player.objects.get(username=name).pk}/{page}/"


def reset_form(browser, address, mails):
    browser.form("/accounts/password/reset/", email=address)
    link = re.search(r"http://\S+/key/\S+", mails().pop().body)[0]
    return browser.get(link).headers["location"]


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
        ("Bob Li\u200dne", "taken"),
        ("An\u200dna", "letters, digits"),
        ("An\u200cna", "letters, digits"),
        ("\u3164", "letters, digits"),
        ("\u2800", "letters, digits"),
        ("'’", "needs a letter"),
        ("\u202eeniL boB", "letters, digits"),
        ("Ann  Line", "single spaces"),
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


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë", "ZOË"),
        ("Émile", "émile"),
        ("Noe\u0308l", "Noël"),
        ("é" * 40, "e\u0301" * 40),
        ("Снегирь", "снегирь"),
        ("Straße", "STRASSE"),
        ("İpek Iş\u0131k", "ipek \u0131ş\u0131k"),
        ("雪うさぎ", "雪うさぎ"),
        ("बर्फ़", "बर्फ़"),
        ("น้ำฝน", "น้ำฝน"),
        ("山田\u3000花子", "山田 花子"),
        ("Mª José", "mª  josé"),
        ("snow_owl-2.0", "Snow_Owl-2.0"),
        ("O'Brien", "O’Brien"),
        ("D’Arcy", "d'arcy"),
        ("D\u00b4Angelo", "D'Angelo"),
        ("\u200fשלג", "שלג"),
        ("ジョン・スミス", "ｼﾞｮﾝ･ｽﾐｽ"),
        ("Marcel·la", "marcel·la"),
        ("علی\u200cرضا", "علیرضا"),  # noqa: RUF001
        ("ශ්\u200dරී", "ශ්රී"),
    ],
)
def test_an_honest_name_signs_up_once_and_signs_in_however_it_is_typed(
    account, visitor, name, typed
):
    own = account(name).read("me/")["id"]
    assert [visitor().sign_in(each).read("me/")["id"] for each in (name, typed)] == [own, own]
    assert visitor().form("/accounts/signup/", username=typed, password1=PASSWORD).is_success
    assert Player.objects.count() == 1


def test_an_acute_is_stored_as_an_apostrophe_and_a_name_from_before_that_signs_in(account, guest):
    assert account("D\u00b4Angelo").read("me/")["name"] == "D’Angelo"
    player = Player.objects.get()
    player.username = "D \u0301Angelo"
    player.save()
    assert guest.sign_in("D\u00b4Angelo").read("me/")["id"] == player.pk


def test_a_name_that_only_looks_alike_does_not_sign_in(account, guest):
    account("Émile")
    assert "do not match" in guest.form("/accounts/login/", login="Emile", password=PASSWORD).text


def test_a_banned_player_is_told_so_and_stays_out(owner, guest):
    Player.objects.update(is_active=False)
    refused = guest.form("/accounts/login/", login="owner", password=PASSWORD)
    assert refused.headers["location"] == "/accounts/inactive/"
    assert guest.read("me/")["id"] is None


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name", [f"Cousins {SCOTLAND}", "🇳🇴", "🏳\ufe0f\u200d🌈", "یخ\u200cزدگی", "⠎⠝⠕⠺\u2800⠕⠺⠇"]
)
def test_a_league_can_have_an_honest_name(owner, name):
    assert owner.found_league(name=name)["name"] == name


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800 \u2800", "\ufe0f", "\u200d", "\u202eCabin", "Cabin\U000e0067"]
)
def test_a_leagues_name_cannot_look_blank_or_hide_text(owner, name):
    assert owner.refused("POST", "leagues/", {"name": name}) == (400, "invalid")


def test_a_password_is_reset_by_mail_on_a_form_that_names_the_account(account, guest, mails):
    account("Marten", email="owner@example.org")
    form = reset_form(guest, "owner@example.org", mails)
    assert "Marten" in guest.get(form).text
    guest.form(form, **NEW_PASSWORD)
    assert guest.sign_in("Marten", "another blanket").read("me/")["name"] == "Marten"


@pytest.mark.parametrize("by", ["mail", "admin"])
def test_a_new_password_lifts_a_lock_out(account, admin, guest, mails, by):
    account("owner", email="owner@example.org")
    for _ in range(11):
        refused = guest.form("/accounts/login/", login="owner", password="guess")
    assert "Too many" in refused.text
    if by == "mail":
        guest.form(reset_form(guest, "owner@example.org", mails), **NEW_PASSWORD)
    else:
        admin.form(admin_page("owner", "password"), usable_password="true", **NEW_PASSWORD)
    assert guest.sign_in("owner", "another blanket").read("me/")["name"] == "owner"


def test_an_address_that_an_admin_replaced_resets_nothing(account, admin, guest, mails):
    account("owner", email="old@example.org")
    earlier = reset_form(guest, "old@example.org", mails)
    admin.form(admin_page("owner"), username="owner", email="New@example.org", is_active="on")
    assert "gone cold" in guest.form(earlier, **NEW_PASSWORD).text
    for name in ("old", "new"):
        guest.form("/accounts/password/reset/", email=f"{name}@example.org")
    assert [mail.to for mail in mails()] == [["new@example.org"]]


@pytest.mark.parametrize("page", ["signup", "email", "password/reset"])
def test_an_address_too_long_for_mail_is_refused(owner, guest, page, settings):
    settings.SNOWBERRY = replace(settings.SNOWBERRY, email_url="filemail://")
    fields = {"username": "new", "password1": PASSWORD, "password": PASSWORD}
    browser = owner if page == "email" else guest
    refused = browser.form(f"/accounts/{page}/", email="a" * 248 + "@example.org", **fields)
    assert "at most 254" in refused.text
    assert list(Player.objects.values_list("email", flat=True)) == [""]


@pytest.mark.parametrize(("address", "said"), [("a@example.org", "is saved"), ("", "no address")])
def test_a_saved_address_is_confirmed(owner, address, said):
    saved = owner.form("/accounts/email/", email=address)
    assert said in owner.get(saved.headers["location"]).text


@pytest.mark.parametrize(("url", "said"), [("", "Ask your host"), ("filemail://", "your inbox")])
def test_a_reset_promises_mail_only_if_the_site_sends_any(guest, settings, url, said):
    settings.SNOWBERRY = replace(settings.SNOWBERRY, email_url=url)
    done = guest.form("/accounts/password/reset/", email="owl@example.org").headers["location"]
    assert said in guest.get(done).text


def test_no_session_holds_a_name(account, visitor):
    account("Marten")
    visitor().sign_in("Marten")
    stored = [str(session.get_decoded()) for session in Session.objects.all()]
    assert ["Marten" in each for each in stored] == [False, False]


@pytest.mark.parametrize("change", ["save", "ban", "password"])
def test_an_admins_change_rechecks_the_players_sockets_once(owner, admin, monkeypatch, change):
    pushes, player = [], owner.read("me/")["id"]
    monkeypatch.setattr("snowberry.players.pushes.push_all", lambda *push: pushes.append(push))
    page, fields = {
        "save": (admin_page("owner"), {"username": "owner"}),
        "ban": ("/admin/players/player/", {"action": "ban", "_selected_action": player}),
        "password": (admin_page("owner", "password"), {"usable_password": "true", **NEW_PASSWORD}),
    }[change]
    assert admin.form(page, **fields).status_code == 302
    assert pushes == [([f"games.{player}", f"pages.{player}"], {"recheck": True})]


def test_a_sockets_check_brings_its_players_name_up_to_date(owner, admin):
    sign_in = _sign_in_from(owner.cookie_header()["Cookie"])
    admin.form(admin_page("owner"), username="renamed", is_active="on")
    assert (are_signed_in([sign_in]), sign_in.player.name) == ([True], "renamed")


def test_a_write_without_the_csrf_cookie_is_refused_in_plain_words(guest):
    guest.cookies.clear()
    refused = guest.post("/api/v1/games/", json={"deal": "1"}).json()
    assert (refused["code"], "needs cookies" in refused["detail"]) == ("csrf", True)


def test_a_reset_does_not_wait_for_the_mail_and_a_family_can_share_an_address(
    account, guest, mails, mailoutbox
):
    for name in ("mother", "son"):
        account(name, email="home@example.org")
    assert guest.form("/accounts/password/reset/", email="home@example.org").status_code == 302
    assert mailoutbox == []
    assert re.findall(r"password for (\w+)", mails()[0].body) == ["mother", "son"]


@pytest.mark.parametrize("page", ["confirm-email/", "reauthenticate/", "2fa/"])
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


def test_a_reset_goes_only_to_the_latest_address(account, guest, mails):
    owner = account("owner", email="old@example.org")
    owner.form("/accounts/email/", email="New@example.org")
    mails().clear()
    for name in ("old", "new"):
        guest.form("/accounts/password/reset/", email=f"{name}@example.org")
    assert [mail.to for mail in mails()] == [["new@example.org"]]


def test_a_new_password_does_not_bring_back_an_account_deleted_meanwhile(owner, monkeypatch):
    monkeypatch.setattr(Player, "check_password", lambda player, _: delete_player(player) or True)
    owner.form("/accounts/password/change/", oldpassword=PASSWORD, **NEW_PASSWORD)
    assert not Player.objects.exists()
