"""From Progress to the games behind it, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE

pytestmark = pytest.mark.browser


def test_progress_charts_a_past_and_leads_to_what_to_do_next(past, window):
    page = window(past.visitor().sign_in("Sim Marten", past.password), "/stats", PHONE)
    chart = page.locator(".line-chart", has_text="Accuracy")
    expect(chart.locator(".values span").first).to_contain_text("%")
    first_row = page.get_by_role("table", name="Accuracy").locator("tbody tr").first
    chart.locator("svg").tap(position={"x": 2, "y": 50})
    expect(chart.locator(".reading")).to_contain_text(first_row.locator("th").text_content())
    page.get_by_role("button", name="Months").click()
    expect(first_row).to_contain_text(re.compile(r"20\d\d"))
    page.get_by_text("Ratings and records").click()
    expect(page.get_by_role("table", name="Records by level")).to_be_visible()

    step = page.locator(".next-step a").get_attribute("href")
    page.goto("/")
    expect(page.locator(f".agenda a[href='{step}']")).to_be_visible()


def test_history_leads_to_all_tries_at_a_deal_and_puts_two_side_by_side(player, window):
    slow, quick = (player.win(player.deal("ms-5"), pace=pace) for pace in (3000, 1000))
    page = window(player, "/history", PHONE)
    page.get_by_label("Order").select_option("Fastest")
    expect(page.locator(".entry > a").first).to_have_attribute("href", f"/replay/{quick['id']}")
    page.get_by_role("link", name="2 tries").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Deal ms-5")
    page.get_by_role("link", name="Compare with your fastest").click()
    expect(page).to_have_url(re.compile(f"/replay/{slow['id']}.vs={quick['id']}"))
    expect(page.locator(".table")).to_have_count(2)


def test_a_page_that_cannot_be_drawn_says_so_and_leads_home(player, window):
    page = window(player, "/help")
    page.add_init_script("reportError = (error) => { window.reported = error.name }")
    page.route("**/api/v1/me/history/**", lambda route: route.fulfill(json={"results": [{}]}))
    page.goto("/history")
    expect(page.get_by_role("alert")).to_have_text("Something went wrong. Reload the page.")
    assert page.evaluate("reported") == "TypeError"
    page.get_by_role("link", name="Back to the cabin").click()
    expect(page.get_by_role("button", name="Deal the cards")).to_be_visible()
