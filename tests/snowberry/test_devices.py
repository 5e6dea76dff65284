"""The list of signed-in devices, signing one out, and the inbox's word of a new one."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.test import RequestFactory

from snowberry.entry.devices.actions import forget_ended_sessions
from snowberry.entry.models import DeviceSession
from snowberry.players import user_agents
from snowberry.players.sessions import SessionStore
from snowberry.reminders.actions import has_session
from snowberry.reminders.models import Subscription
from tests.support.push_service import Browser
from tests.support.visitors import PASSWORD

WEBKIT = "AppleWebKit/537.36 (KHTML, like Gecko)"
ANDROID = f"Mozilla/5.0 (Linux; Android 10; K) {WEBKIT} Chrome/130.0.0.0 Safari/537.36"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT}"


def devices(browser):
    return browser.read("me/devices/")["results"]


@pytest.fixture
def tablet(owner, visitor):
    browser = visitor()
    browser.headers["User-Agent"] = ANDROID
    return browser.sign_in("owner")


@pytest.mark.parametrize(
    ("agent", "names"),
    [
        (ANDROID, ["Chrome", "Android"]),
        (f"{IPHONE} Version/17.5 Mobile/15E148 Safari/604.1", ["Safari", "iPhone"]),
        (f"{IPHONE} CriOS/130.0 Mobile/15E148 Safari/604.1", ["Chrome", "iPhone"]),
        (f"Mozilla/5.0 (Windows NT 10.0) {WEBKIT} Chrome/130.0 Edg/130.0", ["Edge", "Windows"]),
        ("Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko Firefox/128.0", ["Firefox", "Linux"]),
        ("<script>curl/8</script>", [None, None]),
    ],
)
def test_a_device_is_named_by_its_browser_and_system(agent, names):
    assert user_agents.names_of(RequestFactory().get("/", HTTP_USER_AGENT=agent)) == names


def test_each_device_sees_itself_first_and_no_other_accounts(owner, tablet, stranger):
    this, other = devices(owner)
    assert (this["current"], this["browser"]) == (True, None)
    assert other == {
        "id": tablet.device_id(),
        "current": False,
        "browser": "Chrome",
        "system": "Android",
        "signed_in_at": "2027-03-24T12:00:00Z",
        "seen_at": "2027-03-24T12:00:00Z",
    }
    assert stranger.refused("DELETE", f"me/devices/{other['id']}/") == (404, "not_found")
    assert (len(devices(stranger)), len(devices(tablet))) == (1, 2)


@pytest.mark.django_db(transaction=True)
def test_signing_a_device_out_ends_its_sockets_reminders_and_pairings(owner, tablet, watch, guest):
    tablet.ok("PUT", "me/reminders/subscription/", Browser().subscription)
    pairing = tablet.ok("POST", "me/pairings/")
    socket, address = watch(tablet, "inbox/"), f"me/devices/{tablet.device_id()}/"
    socket.comes_to()
    owner.ok("DELETE", address)
    socket.comes_to(closed=4401)
    assert tablet.read("me/")["name"] is None
    assert not Subscription.objects.filter(has_session()).exists()
    assert guest.get(pairing["url"]).status_code == 404
    assert owner.refused("DELETE", address) == (404, "not_found")
    assert len(devices(owner)) == 1


def test_a_device_can_sign_itself_out_and_its_guest_comes_back(owner, guest):
    game = guest.deal()
    guest.sign_in("owner")
    guest.ok("DELETE", f"me/devices/{guest.device_id()}/")
    assert (guest.read("me/")["name"], guest.game(game)["mine"]) == (None, True)


def test_a_sign_in_that_has_ended_is_not_listed_and_is_then_forgotten(owner, tablet, workers):
    tablet.sign_out()
    assert len(devices(owner)) == 1
    forget_ended_sessions.ask()
    workers("forget_ended_sessions")
    assert DeviceSession.objects.count() == 1


def test_a_new_password_leaves_only_the_device_that_chose_it(owner, tablet):
    before = owner.device_id()
    new = {"password1": "another blanket", "password2": "another blanket"}
    owner.form("/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert [(each["id"], each["current"]) for each in devices(owner)] == [(before, True)]


def test_a_sign_in_that_was_sent_twice_is_one_device_and_ends_as_one(owner, visitor):
    first, second = visitor(), visitor()
    second.take_cookies_of(first)
    ids = {each.sign_in("owner").device_id() for each in (first, second)}
    assert (len(ids), len(devices(owner)), len(owner.notices())) == (1, 2, 1)
    owner.ok("DELETE", f"me/devices/{ids.pop()}/")
    assert [each.read("me/")["name"] for each in (first, second)] == [None, None]


def test_the_inbox_tells_of_a_new_device_but_not_of_the_first_or_of_one_that_is_back(owner, tablet):
    tablet.sign_out()
    tablet.sign_in("owner")
    assert owner.notices() == ["A new device signed in to your account: Chrome on Android."]


def test_a_sign_in_of_an_earlier_release_is_listed_named_later_and_can_be_ended(
    owner, tablet, guest, clock
):
    guest.deal()
    DeviceSession.objects.all().delete()
    for key in Session.objects.values_list("pk", flat=True):
        session = SessionStore(key)
        session.pop(user_agents.NAMES_KEY, None)
        session.save()
    import_module("snowberry.entry.migrations.0002_earlier_sign_ins").list_sign_ins(apps, None)
    _, old = devices(owner)
    assert (old["browser"], old["signed_in_at"]) == (None, None)
    clock.wait(days=7)
    tablet.read("me/")
    assert devices(owner)[1] == old | {
        "browser": "Chrome",
        "system": "Android",
        "seen_at": "2027-03-31T12:00:00Z",
    }
    owner.ok("DELETE", f"me/devices/{old['id']}/")
    assert tablet.read("me/")["name"] is None
