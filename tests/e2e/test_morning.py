"""A newcomer's first minutes, and a regular's result."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, Table, button, link
from tests.support.sites import fresh_name
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.browser


def test_a_newcomer_wins_an_easy_deal_and_is_led_to_the_daily(window, player):
    page = window(player, device=PHONE)
    button(page, "Deal the cards").click()
    game = page.request.get(f"/api/v1/games/{Table(page).game_id}/").json()
    assert game["level"] == "easy"
    player.cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    player.win(game)
    panel = page.get_by_role("dialog", name="You won!")
    expect(panel.locator(".primary")).to_have_text("Play today’s deal")
    expect(panel).to_contain_text("Sign up to keep your games")
    expect(panel).not_to_contain_text("Next deal")

    proved = page.evaluate("localStorage.pocket ?? ''")
    with page.expect_request("**/api/v1/games/") as asked:
        button(page, "New deal").click()
    assert asked.value.post_data_json["deal"] not in proved
    page.goto("/deal/617")
    player.win(player.game({"id": Table(page).game_id}))
    expect(button(page, "Next deal: 618")).to_be_visible()


def test_one_link_puts_a_sisters_time_on_the_result_which_follows_a_ruling(embedded, window):
    own, judge, sister = embedded.account(), embedded.account(), embedded.visitor()
    game = own.win(embedded.backdate_start(own.start_daily(), minutes=3))
    page = window(own, f"/play/{game['id']}", device=PHONE)
    button(page, "Compare with a friend").click()
    hers = window(sister, page.get_by_role("textbox").input_value(), device=PHONE)
    expect(hers.get_by_role("heading", level=1)).to_have_text(f"{own.name} invites you")
    link(hers, "Sign up to accept").click()
    sister.name = fresh_name()
    hers.get_by_label("Name").fill(sister.name)
    hers.get_by_label("Password").fill(PASSWORD)
    button(hers, "Sign up").click()
    expect(hers.get_by_role("heading", level=1)).to_have_text(f"You and {own.name}")
    expect(hers.get_by_role("main")).not_to_contain_text(re.compile("league", re.I))
    sister.cookies = {each["name"]: each["value"] for each in hers.context.cookies()}
    sister.win(embedded.backdate_start(sister.start_daily()))

    page.goto("/")
    expect(page.locator(".result-line")).to_contain_text(re.compile(r"Won in 3:\d\d, \d+\w\w of"))
    expect(page.locator(".mates-today")).to_contain_text(re.compile(rf"{sister.name}\s+2:\d\d"))
    page.goto(f"/play/{game['id']}")
    panel = page.get_by_role("dialog")
    expect(panel.locator(".mates")).to_contain_text(re.compile(rf"{sister.name}.*faster 2:\d\d"))
    expect(panel).to_contain_text("so far")
    embedded.sql(f"UPDATE players_player SET is_moderator = true WHERE username = '{judge.name}'")
    sister.ok("POST", "reports/", {"player": own.name, "game": game["id"], "reason": "Too good."})
    (case,) = (each for each in judge.read("desk/cases/")["results"] if own.name in str(each))
    judge.ok("POST", f"desk/cases/{case['id']}/", {"verdict": "remove"})
    expect(panel.get_by_role("heading")).to_have_text("Your win was removed")
    expect(link(page, "Review")).to_be_visible()
    expect(panel).not_to_contain_text("so far")
