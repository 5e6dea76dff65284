"""A page that is returned to shows what it showed, and one that is left open keeps up."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, button, link

pytestmark = pytest.mark.browser


def leave_and_come_back(page):
    link(page, "History").click()
    expect(page.get_by_role("heading", name="History")).to_be_visible()
    page.go_back()
    page.reload()


def test_back_and_reload_keep_a_leagues_day_order_tab_and_period(past, window):
    player = past.visitor().sign_in("Sim Marten", past.password)
    league = f"/leagues/{player.read('leagues/')['results'][0]['id']}"
    page = window(player, "/leagues", device=PHONE)
    page.locator(f'[href="{league}"]').click()
    for name in ("Previous day", "Previous day", "Moves", "Standings", "Month"):
        button(page, name).click()
    leave_and_come_back(page)
    expect(button(page, "Month")).to_have_attribute("aria-pressed", "true")
    button(page, "The day").click()
    expect(button(page, "Moves")).to_have_attribute("aria-pressed", "true")
    day = date.fromisoformat(past.closed_day)
    expect(page.locator(".league-day .pager")).to_contain_text(f"{day.day} {day:%B}")
    page.go_back()
    expect(page).to_have_url(re.compile("/leagues$"))

    page.goto(f"{league}?view=standings&on=2025-03-05&day=2025-02-31&by=luck")
    expect(page.get_by_text("3 Mar to 9 Mar 2025")).to_be_visible()
    button(page, "The day").click()
    expect(button(page, "Next day")).to_be_disabled()
    # The orders are offered only once someone has won that day.
    for _ in range(2):
        button(page, "Previous day").click()
    expect(button(page, "Time")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("path", ["/calendar", "/players/Sim Lynx"])
def test_back_and_reload_keep_a_calendars_month(past, window, path):
    page = window(past.visitor(), f"{path}?month=2025-03")
    button(page, "Next month").click()
    leave_and_come_back(page)
    expect(page.locator(".pager")).to_have_text("April 2025")


def test_a_mate_who_wins_while_the_day_is_open_becomes_a_ghost(embedded, window):
    player, mate = embedded.account(), embedded.account()
    player.found_league(mate)
    game = embedded.backdate_start(mate.start_daily())
    page = window(player, "/daily")
    expect(button(page, "Start the clock")).to_be_visible()
    mate.win(game)
    expect(page.get_by_label("Race a ghost")).to_contain_text(mate.name)


def test_a_day_that_is_rated_while_its_page_is_open_shows_the_rating(past, window):
    event = f"daily {past.closed_day}"
    ((key, name),) = past.sql(
        "UPDATE players_player SET password = (SELECT password FROM players_player"
        " WHERE username = 'Sim Marten') WHERE id = (SELECT max(player_id)"
        f" FROM rankings_ratingchange WHERE event = '{event}') RETURNING id, username"
    )
    # That player's rating is taken back, and waits for a worker again.
    past.sql(f"DELETE FROM rankings_ratingchange WHERE event = '{event}' AND player_id = {key}")
    past.sql(
        f"INSERT INTO rankings_batch (event_id, entries) SELECT id, '[[{key}, 0.5, 1500, 100]]'"
        f" FROM rankings_ratedevent WHERE name = '{event}'"
    )
    page = window(past.visitor().sign_in(name, past.password), f"/daily/{past.closed_day}")
    expect(page.get_by_role("heading", name="Final leaderboard")).to_be_visible()
    past.run(f"from snowberry.rankings.contests import rate_batch; rate_batch('{event}')")
    expect(page.get_by_text("This day took your rating to")).to_be_visible()
