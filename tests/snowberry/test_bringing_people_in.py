"""The host's invitations, the cards for a list of names, and the link for the first admin."""

import io
import re
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command

from snowberry.club.models import Invitation
from snowberry.players.models import Player
from tests.support.passkeys import Passkey
from tests.support.visitors import PASSWORD

PAGE, CARDS = "/host/invitations/", "/host/invitations/cards/"


def invite(admin, **terms):
    form = {"key": str(uuid4()), "people": "one", "last_day": "2027-03-25", **terms}
    admin.form(PAGE, **form)
    admin.form(PAGE, **form)
    return Invitation.objects.get(pk=form["key"])


def joins(browser, name):
    browser.form("/accounts/signup/", username=name, password1=PASSWORD)
    return Player.objects.named(name) is not None


@pytest.fixture
def host(admin, configure):
    configure(members_only=True)
    return admin


@pytest.fixture
def invited(visitor):
    def open_link(path):
        browser = visitor()
        browser.get(path)
        return browser

    return open_link


def test_an_invitation_for_one_lets_one_in_and_into_its_league(host, invited):
    league = host.found_league()
    path = invite(host, league=league["id"]).path
    _preview, first, second = (invited(path) for _ in range(3))
    assert (joins(first, "ada"), joins(second, "bo")) == (True, False)
    assert [each["id"] for each in first.read("leagues/")["results"]] == [league["id"]]
    assert (second.get(path).status_code, Invitation.objects.count()) == (404, 1)


def test_it_serves_a_passkey_too_and_a_lost_answer(host, invited, visitor):
    first, twin = invited(invite(host).path), visitor()
    twin.take_cookies_of(first)
    form = Passkey().answer(first, "/accounts/signup/passkey/", username="ada")
    for browser in (first, twin):
        browser.form("/accounts/signup/passkey/", **form)
        assert browser.read("me/")["name"] == "ada"


def test_one_for_many_ends_with_its_last_day(host, invited, clock):
    path = invite(host, people="many").path
    assert joins(invited(path), "ada")
    clock.set("2027-03-25 23:59")
    late, too_late = invited(path), invited(path)
    assert joins(late, "bo")
    clock.wait(minutes=1)
    assert not joins(too_late, "cy")


def test_withdrawing_stops_even_someone_who_has_opened_it(host, invited):
    invitation = invite(host, people="many", note="<i>Choir")
    browser = invited(invitation.path)
    assert "Choir" not in browser.get(invitation.path).text
    assert "&lt;i&gt;Choir" in host.get(PAGE).text
    host.form(f"{PAGE}{invitation.pk}/withdraw/")
    assert not joins(browser, "ada")


def test_a_past_day_is_refused(host):
    page = host.form(PAGE, key=str(uuid4()), people="one", last_day="2027-03-23")
    assert ("Choose a day from today" in page.text, Invitation.objects.count()) == (True, 0)


def test_a_list_is_shown_first_and_then_makes_cards_that_sign_in(host, visitor):
    league = host.found_league()
    saved = "Name;Room\r\nZoë Lee;1\r\nkeeper;2\r\nAdmin;3\r\nzoe lee;4\r\nBo;5\r\n".encode(
        "cp1252"
    )
    token = {"csrfmiddlewaretoken": host.cookies["csrftoken"]}
    shown = host.post(CARDS, data=token, files={"file": saved}).text
    names = re.findall(r'name="name" value="([^"]+)', shown)
    assert (names, "3 lines are left out" in shown) == (["Zoë Lee", "Bo"], True)
    assert Player.objects.count() == 1

    form = {"key": str(uuid4()), "name": names, "league": league["id"]}
    (sheet,) = {host.form(CARDS, **form).headers["location"] for _ in range(2)}
    codes, zoe = re.findall("<code>([^<]+)", host.get(sheet).text), visitor()
    zoe.form("/accounts/pair/", code=codes[0])
    assert (zoe.read("me/")["name"], len(zoe.read("leagues/")["results"])) == ("Zoë Lee", 1)
    assert re.findall("<code>([^<]+)", host.get(sheet).text) == codes[1:]


def test_a_name_that_was_taken_meanwhile_makes_nobody(host):
    page = host.form(CARDS, key=str(uuid4()), name=["ada", "keeper"], text="ada\nkeeper")
    assert ("Nobody was added" in page.text, Player.objects.count()) == (True, 1)


def admin_link():
    call_command("admin_link", stdout=(printed := io.StringIO()), stderr=io.StringIO())
    return printed.getvalue().strip()


def test_the_link_makes_one_first_admin(invited, configure):
    configure(members_only=True)
    old, path = admin_link(), admin_link()
    stale, first, second = invited(old), invited(path), invited(path)
    assert [joins(stale, "cy"), joins(first, "ada"), joins(second, "bo")] == [False, True, False]
    assert first.get("/host/members/").status_code == 200
    with pytest.raises(CommandError, match="has an admin"):
        admin_link()


def test_an_account_can_take_the_link_and_opening_it_does_nothing(owner):
    path = admin_link()
    assert "Make owner the admin" in owner.get(path).text
    assert not owner.read("me/")["is_admin"]
    owner.form(path)
    assert owner.read("me/")["is_admin"]


def test_links_come_a_page_at_a_time_with_those_that_still_work_first(admin, clock, monkeypatch):
    monkeypatch.setattr("snowberry.club.paging.LISTED", 1)
    invite(admin, note="Lasting")
    clock.wait(minutes=1)
    admin.form(f"{PAGE}{invite(admin, note='Withdrawn').pk}/withdraw/")
    pages = [admin.get(f"{PAGE}?page={number}").text for number in (1, 2)]
    assert [re.findall("Lasting|Withdrawn", page) for page in pages] == [["Lasting"], ["Withdrawn"]]


def test_of_many_leagues_an_admins_own_are_offered(admin, owner, monkeypatch):
    monkeypatch.setattr("snowberry.club.invitations.forms.MOST_LEAGUES", 1)
    owner.found_league(name="Alder")
    admin.found_league(name="Birch")
    assert re.findall("Alder|Birch", admin.get(PAGE).text) == ["Birch"]
