"""What Progress, the standings and the calendar say of their figures."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def amend(page, address, **fields):
    page.route(address, lambda route: route.fulfill(json=route.fetch().json() | fields))


def test_figures_are_called_what_they_are(player, window):
    for number in "1234":
        player.win(player.deal(number))
    page = window(player, "/progress")
    expect(page.get_by_text("Too early to say whether you are getting faster.")).to_be_visible()
    expect(page.get_by_text("Win streak", exact=True)).to_be_visible()

    week = {"since": "2020-01-06", "until": "2020-01-12", "first_day": "2020-01-08"}
    amend(page, "**/api/v1/standings/*", **week, results=[], me=None)
    page.goto("/standings")
    expect(page.get_by_text("6 Jan to 12 Jan 2020")).to_be_visible()
    expect(page.get_by_text("A quiet week.")).to_be_visible()
    expect(page.get_by_role("button", name="Previous week")).to_be_disabled()

    day = {"date": str(datetime.now(UTC).date()), "level": "easy", "result": "removed"}
    amend(page, "**/api/v1/me/calendar/*", days=[day], month=day["date"][:7])
    page.goto("/calendar")
    expect(page.get_by_role("link", name="Removed")).to_be_visible()
    expect(page.locator(".legend")).to_have_text("Removed")
    expect(page.get_by_text("Daily streak", exact=True)).to_be_visible()
