"""A host's first evening with a site for members, on a phone."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.barriers import barriers
from tests.support.browsers import PHONE, Table, button, link
from tests.support.mail_server import MailServer
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def club(embedded, tmp_path_factory):
    folder = tmp_path_factory.mktemp("private")
    settings = {"SNOWBERRY_ACCESS": "members", "SNOWBERRY_BACKUPS": str(folder / "backups")}
    with (
        MailServer(folder) as mail,
        embedded.copy(
            folder, **settings, EMAIL_URL=mail.url, SSL_CERT_FILE=str(mail.authority_file)
        ) as site,
    ):
        site.sql("UPDATE players_player SET is_staff = false, is_superuser = false")
        site.host = site.visitor()
        site.host.get(site.manage("admin_link").strip())
        site.host.sign_up("Hedda")
        yield site


def test_the_host_names_the_club_prints_cards_and_announces(club, window):
    page = window(club.host, "/host/club/", device=PHONE)
    page.get_by_label("The club’s name").fill("Elm Court")
    button(page, "Save").click()
    link(page, "Announcements").click()
    page.get_by_label("Announcement", exact=True).fill("<i>Cocoa</i> at three")
    button(page, "Announce it").click()
    link(page, "Invitations").click()
    link(page, "Add a list of names").click()
    page.get_by_label("Names").fill("Room\tName\n1\tZoë Lee\n2\tBo Müller")
    button(page, "Read the list").click()
    button(page, "Add them and make the cards").click()
    expect(page.locator(".sign-in-cards h2")).to_have_text(["Zoë Lee", "Bo Müller"])
    assert barriers(page) == []

    card = page.locator(".sign-in-cards a").first.get_attribute("href")
    zoe = window(club.visitor(), card, device=PHONE)
    assert barriers(zoe) == []
    button(zoe, "Yes, sign in").click()
    expect(zoe.locator(".announcement p")).to_have_text("<i>Cocoa</i> at three")
    expect(zoe.locator(".brand")).to_contain_text("Elm Court")
    expect(link(zoe, "Add one")).to_be_visible()
    expect(zoe.get_by_role("link", name="New to FreeCell?")).to_be_visible()
    panels = zoe.locator(".welcome > .panel, .welcome > .halves")
    boxes = [each.bounding_box() for each in panels.all()]
    assert all(below["y"] > above["y"] + above["height"] + 8 for above, below in pairwise(boxes))


def test_an_invitation_lets_a_stranger_in_until_they_are_suspended(club, window):
    page = window(club.host, "/host/invitations/", device=PHONE)
    button(page, "Make the link").click()
    ada = window(club.visitor(), "/daily", device=PHONE)
    expect(ada.get_by_text("This site is for its members")).to_be_visible()
    found = barriers(ada)
    ada.goto(page.get_by_label("Link").input_value())
    assert found + barriers(page) + barriers(ada) == []
    link(ada, "Sign up").click()
    ada.get_by_label("Name").fill("Ada")
    ada.get_by_label("Password").fill(PASSWORD)
    button(ada, "Sign up").click()
    expect(link(ada, "Account: Ada")).to_be_visible()
    expect(ada.get_by_role("link", name="New to FreeCell?")).to_be_visible()

    link(page, "Members").click()
    page.get_by_role("link", name="Ada Joined").click()
    button(page, "Suspend").click()
    expect(button(page, "Let them back in")).to_be_visible()
    link(ada, "History").click()
    told = ada.get_by_role("dialog", name="You were signed out")
    expect(link(told, "Sign in")).to_be_visible()
    expect(told).not_to_contain_text("guest")


def test_a_races_host_lets_a_visitor_in_who_plays_and_can_go_nowhere_else(club, window):
    race = club.host.ok("POST", "races/", {"deals": 1, "minutes": 5})
    page = window(club.host, f"/races/{race['id']}", device=PHONE)
    with page.expect_response(
        lambda answer: answer.request.method == "PATCH" and "races" in answer.url
    ):
        page.get_by_label("Let visitors in").click()
    visitor = window(club.visitor(), f"/races/{race['id']}", device=PHONE)
    visitor.get_by_label("Your nickname").fill("Cy")
    button(visitor, "Join the race").click()
    expect(visitor.get_by_role("navigation")).to_have_count(0)
    button(page, "Start the race").click()
    Table(visitor).tap("1a")
    expect(visitor.locator('[data-pile="a"] [data-card]')).to_have_count(1)
    visitor.goto("/history")
    expect(visitor.get_by_role("heading")).to_have_text("Welcome back")


def test_the_hosts_pages_have_no_barrier(club, window):
    own = f"members/{club.host.read('me/')['id']}"
    hosts = (
        *("members", own, f"{own}/data", f"{own}/delete", "invitations", "invitations/cards"),
        *("announcements", "timetable", "club", "health", "health/backups"),
    )
    page, found = window(club.host.proved(), device=PHONE), []
    for path in (f"/host/{each}/" for each in hosts):
        page.goto(path)
        found += barriers(page)
    page.get_by_text("How to restore one").click()
    expect(page.get_by_text("snowberry manage restore")).to_be_visible()
    assert found == []


def test_the_pages_of_ways_in_have_no_barrier(club, window):
    page, found = window(club.host.proved(), "/privacy", device=PHONE), []
    for path in ("ways-in", "passkeys/add", "app", "prove"):
        found += barriers(page)
        page.goto(f"/accounts/{path}/")
    found += barriers(page)
    page = window(club.visitor(), "/accounts/code/", device=PHONE)
    found += barriers(page)
    page.locator("main input:visible").fill("nobody@example.org")
    page.keyboard.press("Enter")
    page.wait_for_url("**/code/type/**")
    assert found + barriers(page) == []
