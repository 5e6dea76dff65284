import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, Table, button, link, row

pytestmark = pytest.mark.browser


def test_mates_follow_each_others_day_react_watch_and_hear_of_it(embedded, window):
    quick, helped = embedded.account(), embedded.account()
    league = quick.ok("POST", "leagues/", {"name": "Cabin"})
    helped.ok("POST", f"invitations/{league['invite']}/")
    phone = window(helped, f"/leagues/{league['id']}", device=PHONE)
    expect(row(phone, quick.name)).to_contain_text("Not yet")
    rival = embedded.account()
    rival.win(embedded.backdate_start(rival.start_daily()))
    game = embedded.backdate_start(quick.start_daily(), minutes=0.6)  # Near the top, and so asked.
    expect(row(phone, quick.name)).to_contain_text("Playing now")
    quick.win(game)
    button(phone, "More").click()
    button(phone, "Accuracy").click()
    expect(phone.get_by_text("shows once you have finished")).to_be_visible()

    page = window(quick, f"/play/{game['id']}")
    button(page, "Allow").click()
    expect(page.get_by_text("Your dailies can be watched")).to_be_visible()
    page.goto(f"/leagues/{league['id']}")
    expect(row(page, helped.name)).to_contain_text("Not yet")
    own = helped.start_daily()
    helped.ok("POST", f"games/{own['id']}/hint/", {"accept_assisted": True})
    helped.win(own)
    expect(row(page, helped.name)).to_contain_text("Won with help")
    expect(row(phone, quick.name)).to_contain_text("%")

    button(phone, f"React to {quick.name}").click()
    button(phone, "On fire").click()
    expect(row(page, quick.name)).to_contain_text("On fire: 1")
    link(page, "Inbox: unread news").click()
    expect(page.locator(".list li")).to_contain_text([re.compile(f"{helped.name} reacted.*new")])
    expect(link(page, "Inbox")).to_be_visible()
    watch = link(phone, f"Watch {quick.name}’s game")
    assert watch.evaluate(
        "(it) => it.offsetWidth > it.offsetHeight"
    )  # Its icon is beside its word.
    watch.click()
    expect(phone.locator("[data-card]")).to_have_count(2 * 52)  # Their own game is beside it.

    link(phone, "Friends").click()
    phone.set_viewport_size({"width": 320, "height": 568})
    name = row(phone, quick.name).get_by_role("link", name=quick.name, exact=True)
    assert name.evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_a_replay_becomes_a_challenge_whose_race_has_a_verdict_and_is_listed(embedded, window):
    sender, friend = embedded.account(), embedded.account()
    game = sender.win(embedded.backdate_start(sender.deal("ms-5"), minutes=30), pace=9000)
    page = window(sender, f"/replay/{game['id']}")
    button(page, "Challenge a friend").click()
    challenge = page.get_by_role("textbox").input_value().rsplit("/", 1)[1]
    reply = friend.act(friend.ok("POST", f"challenges/{challenge}/"), *game["line"])
    page.goto("/challenges")
    expect(page.locator(".list li")).to_contain_text([re.compile(f"Deal ms-5.*{friend.name}")])
    expect(link(page, "Inbox: unread news")).to_be_visible()
    expect(window(friend, f"/play/{reply['id']}").get_by_role("dialog")).to_contain_text(
        re.compile(rf"You beat the ghost by \d+:\d\d!You \d:\d\d · {sender.name} \d+:\d\d")
    )
    guest = embedded.visitor()
    guest.act(guest.ok("POST", f"challenges/{challenge}/"), *game["line"], pace=500)
    page.locator(".entry-links a", has_text=friend.name).click()
    expect(page.locator(".challenge-result .name")).to_have_text(["You", "Guest", friend.name])


def test_a_newcomer_has_one_way_in_and_is_not_called_offline_for_hurrying(player, window):
    page = window(player, device=PHONE | {"viewport": {"width": 320, "height": 568}})
    expect(link(page, "Play today’s deal")).to_be_attached()
    expect(page.locator("main .primary")).to_have_text(["Deal the cards"])
    words = page.get_by_role("navigation").get_by_role("link")
    expect(words).to_have_text(["Play", "Daily", "Learn", "Friends", "History"])
    for each in [*words.all(), button(page, "Deal the cards")]:
        expect(each).to_be_in_viewport(ratio=0.99)

    refusal = {"code": "throttled", "detail": "Too many new games."}
    page.route("**/api/v1/games/", lambda route: route.fulfill(status=429, json=refusal))
    button(page, "Deal the cards").click()
    Table(page)
    link(page, "Snowberry: the start screen").click()
    expect(page.locator(".offline-note")).to_contain_text("Too many new games. Games are kept")
