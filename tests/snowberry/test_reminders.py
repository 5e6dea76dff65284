"""Reminders, from a subscription to the message that a browser decrypts."""

import pytest

from snowberry import settings as real_settings
from snowberry.players.actions import change_player
from snowberry.players.models import Player
from snowberry.reminders import posting, queueing, sending
from snowberry.reminders.models import Reminder, Subscription
from tests.support import languages
from tests.support.jobs import finish
from tests.support.push_service import HANG, Browser, PushService
from tests.support.racing import Race
from tests.support.visitors import PASSWORD

SUBSCRIPTION = "me/reminders/subscription/"


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def phone(owner, service):
    """A browser in Los Angeles, where it is Wednesday and five in the morning."""
    owner.ok("PATCH", "me/", {"zone": "America/Los_Angeles"})
    return service.browser().subscribe(owner, hour=7)


@pytest.fixture
def at(clock):
    def run_workers(moment):
        clock.set(f"2027-{moment}")
        finish(queueing.queue)
        finish(sending.send)

    return run_workers


def titles(browser):
    return [message["title"] for message in browser.shown]


def test_nothing_is_sent_until_a_browser_subscribes(owner, at):
    assert owner.ok("PATCH", "me/reminders/", {"hour": 13})["subscribed"] is False
    at("03-24 13:00")
    assert not Reminder.objects.exists()


def test_the_deal_is_announced_at_her_hour_once_a_day_to_each_browser(phone, visitor, service, at):
    tablet = service.browser().subscribe(visitor().sign_in("owner"))
    at("03-24 13:55")
    assert phone.shown == []
    for moment in ("14:00", "14:05", "15:00"):
        at(f"03-24 {moment}")
    said = {"kind": "deal", "title": "Wednesday’s deal is ready", "page": "/daily/2027-03-24"}
    until_midnight = {"text": "The cards are on the blanket.", "ttl": 17 * 3600}
    assert phone.shown == tablet.shown == [said | until_midnight]
    at("03-25 14:00")
    assert titles(phone)[1:] == ["Thursday’s deal is ready"]


def test_a_later_hour_or_a_new_subscription_brings_no_second_one(phone, owner, service, at):
    at("03-24 14:00")
    owner.ok("DELETE", SUBSCRIPTION)
    again = service.browser().subscribe(owner, hour=9)
    at("03-24 16:00")
    assert (len(phone.shown), again.shown) == (1, [])


def test_an_hour_that_the_clocks_skip_is_still_served(phone, owner, at):
    owner.ok("PATCH", "me/", {"zone": "Europe/Berlin"})
    owner.ok("PATCH", "me/reminders/", {"hour": 2})
    at("03-28 01:00")
    assert titles(phone) == ["Sunday’s deal is ready"]


def test_a_deal_that_she_starts_while_its_reminder_waits_is_not_announced(phone, owner, clock, at):
    clock.set("2027-03-24 14:00")
    finish(queueing.queue)
    owner.start_daily()
    at("03-24 14:01")
    assert phone.posts == 0


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_streak_is_warned_of_on_its_last_evening(phone, owner, win_daily, clock, at, is_kept):
    for _ in range(2):
        win_daily(owner)
        clock.wait(days=1)
    at("03-26 03:00")  # It is eight on Thursday evening, and Friday is still to come.
    clock.wait(hours=12)
    if is_kept:
        win_daily(owner)
    at("03-27 03:00")
    warning = ("Keep your streak of 2 days", "Win Friday’s deal by 06:00 on Saturday.", 10 * 3600)
    shown = [(each["title"], each["text"], each["ttl"]) for each in phone.shown]
    assert shown == ([] if is_kept else [warning])


def test_where_the_close_is_in_the_evening_the_warning_leaves_three_hours(
    phone, owner, win_daily, clock, at
):
    for _ in range(2):
        win_daily(owner)
        clock.wait(days=1)
    owner.ok("PATCH", "me/", {"zone": "Asia/Shanghai"})
    at("03-27 10:00")
    assert [each["text"] for each in phone.shown] == ["Win Friday’s deal by 21:00 on Saturday."]


def test_a_tournament_is_announced_to_those_who_joined(phone, owner, stranger, service, at):
    other = service.browser().subscribe(stranger)
    race = Race(owner, starts_at="2027-03-24T19:00:00Z")
    at("03-24 18:45")
    at("03-24 18:50")
    at("03-24 18:55")
    (shown,) = phone.shown
    assert (shown["text"], shown["ttl"]) == ("It starts at 12:00.", 600)
    assert (shown["page"], other.shown) == (f"/races/{race.id}", [])


def test_the_inbox_waits_for_the_morning_and_for_her_wish(phone, owner, stranger, at):
    challenge = owner.challenge(owner.win(owner.deal()))
    stranger.win(stranger.ok("POST", f"challenges/{challenge['id']}/"))
    owner.ok("PATCH", "me/reminders/", {"deal": False})
    at("03-24 15:00")
    owner.ok("PATCH", "me/reminders/", {"inbox": True})
    at("03-24 14:55")
    assert phone.shown == []
    at("03-24 15:00")
    owner.ok("PATCH", "me/", {"zone": "Asia/Tokyo"})
    at("03-25 01:00")  # A new day does not repeat old news.
    assert [each["text"] for each in phone.shown] == owner.notices()


def test_they_stop_after_a_fortnight_away_and_come_back_with_her(phone, owner, clock, at):
    clock.wait(days=3)
    owner.read("me/")
    at("04-10 14:00")
    at("04-11 14:00")
    assert titles(phone) == ["Saturday’s deal is ready"]
    owner.read("me/")
    at("04-12 14:00")
    assert len(phone.shown) == 2


def new_password(browser):
    fields = {"oldpassword": PASSWORD, "password1": "a brand new quilt"}
    answer = browser.form("/accounts/password/change/", password2=fields["password1"], **fields)
    assert answer.status_code == 302


@pytest.mark.parametrize("end", ["sign-out", "new password elsewhere", "ban", "deletion"])
def test_they_end_with_the_sign_in(phone, owner, visitor, at, end):
    if end == "sign-out":
        owner.sign_out()
    elif end == "ban":
        change_player(Player.objects.get(), is_active=False)
    elif end == "deletion":
        owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    else:
        new_password(visitor().sign_in("owner"))
    at("03-24 14:00")
    assert phone.posts == 0


def test_the_browser_that_changes_the_password_keeps_them(phone, owner, at):
    new_password(owner)
    at("03-24 14:00")
    assert (len(phone.shown), owner.read("me/reminders/")["subscribed"]) == (1, True)


def test_a_shared_browser_belongs_to_whoever_subscribed_last(phone, owner, stranger, at):
    phone.subscribe(stranger, deal=False)
    at("03-24 14:00")
    assert (phone.posts, owner.read("me/reminders/")["subscribed"]) == (0, False)


def test_a_dead_subscription_is_dropped(phone, owner, at):
    phone.answers = [(410, {})]
    at("03-24 14:00")
    assert not Subscription.objects.exists()


def test_a_throttled_post_is_tried_again_when_asked_and_no_other(phone, visitor, service, at):
    tablet = service.browser().subscribe(visitor().sign_in("owner"))
    phone.answers = [(429, {"Retry-After": "600"})]
    at("03-24 14:00")
    at("03-24 14:09")
    assert phone.posts == 1
    at("03-24 14:10")
    assert (len(phone.shown), tablet.posts) == (1, 1)


def test_a_silent_service_is_left_alone_and_may_have_the_message(
    phone, stranger, service, at, monkeypatch
):
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 0.6)
    monkeypatch.setattr(sending, "BATCH", 1)
    stranger.ok("PATCH", "me/", {"zone": "America/Los_Angeles"})
    browsers = [phone, service.browser().subscribe(stranger, hour=7)]
    for browser in browsers:
        browser.answers = [HANG]
    at("03-24 14:00")
    spared, hung = sorted(browsers, key=lambda each: each.posts)
    assert spared.posts == 0
    spared.answers = []
    at("03-24 14:02")
    assert (hung.posts, len(spared.shown)) == (1, 1)


def test_a_redirect_is_not_followed(phone, service, at):
    elsewhere = service.browser()
    phone.answers = [(307, {"Location": elsewhere.endpoint})]
    at("03-24 14:00")
    assert (phone.posts, elsewhere.posts) == (1, 0)


def test_a_worker_that_dies_after_posting_is_not_repeated(phone, at, monkeypatch):
    with monkeypatch.context() as dying:
        dying.setattr(posting, "_read", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            at("03-24 14:00")
    at("03-24 14:05")
    assert len(phone.shown) == 1


@pytest.mark.parametrize(
    ("endpoint", "status"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", 200),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", 200),
        ("https://web.push.apple.com/a", 200),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", 200),
        ("https://example.org/a", 400),
        ("https://fcm.googleapis.com.example.org/a", 400),
        ("https://fcm.googleapis.com@example.org/a", 400),
        ("https://example.org/.push.apple.com/a", 400),
        ("https://web.push.apple.com:8443/a", 400),
        ("http://web.push.apple.com/a", 400),
    ],
)
def test_only_the_browsers_own_services_are_stored(owner, settings, endpoint, status):
    settings.PUSH_SERVICES = real_settings.PUSH_SERVICES  # No worker runs here.
    asked = Browser().subscription | {"endpoint": endpoint}
    assert owner.api("PUT", SUBSCRIPTION, asked).status_code == status


def test_a_key_that_could_not_be_used_is_refused(owner):
    asked = Browser().subscription
    asked["keys"]["p256dh"] = "B" + "A" * 86
    assert "public key" in owner.api("PUT", SUBSCRIPTION, asked).json()["detail"]


def test_the_sites_key_follows_from_the_secret_key_that_backups_hold(owner, visitor, settings):
    key = owner.read("me/reminders/")["key"]
    assert visitor().sign_in("owner").read("me/reminders/")["key"] == key
    settings.SECRET_KEY = "another site's"
    assert visitor().sign_in("owner").read("me/reminders/")["key"] != key


def test_a_reminder_is_in_the_language_that_its_readers_browser_last_had(owner, phone, at):
    owner.get("/", headers={"Accept-Language": "de"})
    at("03-24 14:00")
    assert [each["text"] for each in phone.shown] == [
        languages.said("de", "The cards are on the blanket.")
    ]
