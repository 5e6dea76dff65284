"""From a name on a leaderboard to its profile."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.processes import wait_for

pytestmark = pytest.mark.browser


def test_a_name_on_a_closed_board_leads_to_ratings_and_badges(past, window):
    player = past.visitor().sign_in("Sim Marten", past.password)
    day = f"daily/{past.closed_day}"
    leaders = [row["player"] for row in player.read(f"{day}/leaderboard/")["results"]]
    name = next(each for each in leaders if each != "Sim Marten")
    wait_for(lambda: player.read(f"players/{name}/")["rating"], "the day to be rated")
    page = window(player, f"/{day}", PHONE)
    page.get_by_role("table").get_by_role("link", name=name, exact=True).first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(name)
    expect(page.get_by_role("table", name="Rating", exact=True)).to_be_attached()
    expect(page.locator(".badges li:not(.unearned)", has_text="First tracks")).to_be_visible()
    expect(page.locator(".month")).to_be_visible()
    expect(page.get_by_role("link", name="Open to play")).to_have_count(0)


def test_the_account_leads_to_its_profile_which_hiding_closes_to_others(embedded, window):
    player = embedded.visitor().sign_up("Zoë Ørn Jr.")
    page = window(player, "/profile")
    page.get_by_role("link", name="Profile of Zoë Ørn Jr.").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoë Ørn Jr.")
    player.ok("PATCH", "me/", {"hidden": True})
    page.reload()
    expect(page.get_by_text("You are hidden")).to_be_visible()
    other = window(embedded.visitor(), page.url)
    expect(other.get_by_role("heading", name="No profile to show")).to_be_visible()
    other.goto("/players/Zo%C3")  # As a chat may cut it short.
    expect(other.get_by_role("heading", name="No profile to show")).to_be_visible()


def test_a_newcomers_profile_says_why_todays_win_is_missing_and_lists_no_zeros(embedded, window):
    player = embedded.account()
    player.win(embedded.backdate_start(player.start_daily()))
    page = window(embedded.visitor(), f"/players/{player.name}")
    expect(page.get_by_text("A daily counts here once its day has closed.")).to_be_visible()
    expect(page.get_by_role("table", name="Records by level")).to_have_count(0)
    expect(page.locator(".unearned").first).to_be_hidden()
