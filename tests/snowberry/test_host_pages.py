"""What a host does without a shell: members, the club's own words, and the timetable."""

import re
from uuid import uuid4

import pytest
from django.contrib.admin.models import LogEntry

from snowberry.club import announcing, urls
from snowberry.entry import links
from snowberry.players.models import Player
from tests.support.visitors import PASSWORD

MARKUP = "<b>Elm & Oak</b>"
ESCAPED = "&lt;b&gt;Elm &amp; Oak&lt;/b&gt;"
FRIDAY = {"weekdays": [4], "at": "19:30", "deals": 2, "minutes": 10, "title": "Cocoa"}


def page_of(name):
    return f"/host/members/{Player.objects.named(name).pk}/"


def save_club(admin, **fields):
    return admin.form("/host/club/", **{"zone": "UTC", **fields})


def test_every_page_is_for_a_freshly_signed_in_admin_alone(admin, owner, guest, clock):
    Player.objects.filter(username="owner").update(is_moderator=True, is_staff=True)
    routes = [str(each.pattern) for each in urls.pages if str(each.pattern).startswith("host/")]
    pages = ["/" + re.sub("<.*?>", "1", re.sub("<uuid.*?>", str(uuid4()), x)) for x in routes[1:]]
    clock.wait(hours=3)
    for page in pages:
        for send in (lambda who, page=page: who.get(page), lambda who, page=page: who.form(page)):
            assert send(owner).status_code == 403, page
            assert send(guest).headers["location"].startswith("/accounts/login/"), page
            assert send(admin).headers["location"].startswith("/accounts/staff/"), page


def test_members_are_listed_newest_first_with_their_leagues(admin, owner, guest):
    guest.deal()
    owner.found_league(name="Choir")
    Player.objects.create_user("carded")
    page = admin.get("/host/members/").text
    assert re.findall("<bdi>(.*?)</bdi>", page) == ["carded", "owner", "Choir", "keeper"]
    assert ("has not come yet" in page, "Last came 24 March 2027" in page) == (True, True)
    assert re.findall("<bdi>(.*?)</bdi>", admin.get("/host/members/?q=KEEP%00").text) == ["keeper"]


def test_a_renamed_member_is_told_and_the_old_name_signs_in_and_is_nobodys(admin, owner, visitor):
    page = page_of("owner")
    assert "That name is taken" in admin.form(page, name="Keeper").text
    for _ in range(2):
        admin.form(page, name="Ada")
    assert owner.notices() == [
        "The host changed your name to Ada. You can still sign in with the old one."
    ]
    assert visitor().sign_in("owner").read("me/")["name"] == "Ada"
    admin.form(f"{page}delete/")
    taken = visitor().form("/accounts/signup/", username="0wner", password1=PASSWORD)
    assert "That name is taken" in taken.text


def test_a_role_is_given_and_the_last_admin_keeps_theirs(admin, owner):
    admin.form(page_of("keeper"), role="member")
    assert "no admin left" in admin.get(page_of("keeper")).text
    admin.form(page_of("owner"), role="moderator")
    assert (owner.read("me/")["is_moderator"], owner.read("me/")["is_admin"]) == (True, False)
    admin.form(page_of("owner"), role="admin")
    assert admin.form(page_of("keeper"), role="member").headers["location"] == "/"


def test_a_sign_in_link_is_made_once_and_not_for_a_suspended_member(admin, owner, guest):
    key = str(uuid4())
    (sheet,) = {admin.form(page_of("owner"), key=key).headers["location"] for _ in range(2)}
    guest.form("/accounts/pair/", code=re.search("<code>([^<]+)", admin.get(sheet).text)[1])
    assert guest.read("me/")["name"] == "owner"
    admin.form(page_of("owner"), suspend="")
    assert guest.read("me/")["name"] is None
    admin.form(page_of("owner"), key=str(uuid4()))
    assert "cannot sign in" in admin.get(page_of("owner")).text
    admin.form(page_of("owner"), let_back_in="")
    assert guest.sign_in("owner").read("me/")["name"] == "owner"


def test_a_host_neither_suspends_nor_deletes_themselves(admin, owner):
    admin.form(page_of("owner"), role="admin")
    admin.form(page_of("keeper"), suspend="")
    admin.form(f"{page_of('keeper')}delete/")
    assert admin.read("me/")["is_admin"]


def test_their_data_is_what_they_would_download_and_deleting_asks_first(admin, owner):
    owner.win(owner.deal())
    page = page_of("owner")
    assert admin.form(f"{page}data/").json() == owner.read("me/games.json")
    assert "Delete the account of owner?" in admin.get(f"{page}delete/").text
    assert [admin.form(f"{page}delete/").status_code for _ in range(2)] == [302, 302]
    assert Player.objects.named("owner") is None


def test_what_hands_over_an_account_needs_a_proof_of_minutes(admin, owner, clock):
    clock.wait(minutes=20)
    page = page_of("owner")
    asked = [
        (page, {"role": "admin"}),
        (page, {"key": str(uuid4())}),
        (f"{page}data/", {}),
        (f"{page}delete/", {}),
    ]
    asked += [("/admin/players/player/", {"action": "ban"}), ("/admin/auth/group/add/", {})]
    for path, fields in asked:
        assert admin.form(path, **fields).headers["location"].startswith("/accounts/prove/")


def test_a_member_with_only_a_card_gets_no_role_and_is_warned_before_signing_out(admin, guest):
    guest.form("/accounts/pair/", code=links.make(Player.objects.create_user("ada")).code)
    admin.form(page_of("ada"), role="moderator")
    assert "no way in of their own" in admin.get(page_of("ada")).text
    warned = [
        "no way to sign in again" in each.get("/accounts/logout/").text for each in (guest, admin)
    ]
    assert warned == [True, False]


def test_the_admins_log_forgets_a_deleted_name(admin, owner):
    key = owner.read("me/")["id"]
    admin.form("/admin/players/player/", action="ban", _selected_action=key)
    admin.form(f"/admin/players/player/{key}/delete/", post="yes")
    assert [each.object_repr for each in LogEntry.objects.all()] == ["a deleted account"] * 2


def test_the_clubs_words_show_as_text(admin, guest):
    guest.get("/")
    save_club(admin, name=MARKUP, contact=MARKUP, privacy=MARKUP)
    for page in ("/", "/offline.html", "/privacy", "/accounts/password/reset/"):
        text = guest.get(page).text
        assert (ESCAPED in text, MARKUP in text) == (True, False), page
    assert f"To reach the host: {ESCAPED}" in guest.get("/accounts/inactive/").text
    assert "visible characters only" in save_club(admin, name="a\u202eb").text


def test_the_host_refuses_more_words(admin, guest):
    save_club(admin, name="Elm Court", refused_words="matron\r\n*bingo*")
    for name in ("The Matron", "xBingox", "Elm Court Team", "Host Hedda", "Site Owner"):
        assert "Choose another" in guest.form("/accounts/signup/", username=name).text


def test_an_announcement_reaches_home_and_each_inbox_once_until_it_is_withdrawn(
    admin, owner, stranger, workers, monkeypatch
):
    monkeypatch.setattr(announcing, "TOLD_AT_ONCE", 2)
    key = str(uuid4())
    for _ in range(2):
        admin.form("/host/announcements/", key=key, text="Cocoa at {three}")
        workers("tell_some")
    assert owner.read("me/glance/")["announcement"] == "Cocoa at {three}"
    assert owner.notices() == stranger.notices() == ["From the host: Cocoa at {three}"]
    admin.form("/host/announcements/", key=key, withdraw="")
    assert (owner.read("me/glance/")["announcement"], owner.notices()) == (None, [])


def test_an_announcement_leaves_home_after_a_week(admin, clock):
    admin.form("/host/announcements/", key=str(uuid4()), text="Cocoa")
    clock.wait(days=7)
    assert admin.read("me/glance/")["announcement"] is None


@pytest.fixture
def held(admin, workers):
    def starts():
        workers("keep_schedule")
        return [
            (each["starts_at"], each["title"]) for each in admin.read("tournaments/")["results"]
        ]

    return starts


def test_the_timetable_starts_from_the_setting_and_follows_the_host(admin, held):
    slots = re.findall(r'href="(\?slot=[^"]+)', admin.get("/host/timetable/").text)
    assert len(slots) == 4
    for slot in slots * 2:
        admin.form(f"/host/timetable/{slot}", remove="")
    assert held() == []
    assert [admin.form("/host/timetable/", **FRIDAY).status_code for _ in range(2)] == [302, 302]
    assert held() == [("2027-03-26T19:30:00Z", "Cocoa")]
    assert "starts at that time" in admin.form("/host/timetable/", **FRIDAY | {"deals": 1}).text
    admin.form("/host/timetable/?slot=4-1930", **FRIDAY | {"title": "Tea"})
    save_club(admin, zone="Europe/Oslo")
    assert held() == [("2027-03-26T18:30:00Z", "Tea")]


def test_an_open_site_keeps_crawlers_from_profiles_only(guest):
    refused = re.findall("Disallow: (.*)", guest.get("/robots.txt").text)
    assert ("/players/" in refused, "/" in refused) == (True, False)
