import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, button, link, row

pytestmark = pytest.mark.browser


def test_a_win_is_reported_and_removed_and_a_held_one_is_released_on_a_phone(embedded, window):
    site = embedded
    suspect, quick, teller, moderator = (site.account() for _ in range(4))
    site.sql(f"UPDATE players_player SET is_moderator = true WHERE username = '{moderator.name}'")
    suspect.win(site.backdate_start(suspect.start_daily()))
    held = quick.win(quick.start_daily())
    moderator.resign(moderator.start_daily())

    board = window(teller, "/daily", device=PHONE)
    button(board, f"Report {suspect.name}").click()
    button(board, "This win looks unfair").click()
    expect(board.get_by_role("dialog")).to_contain_text("Thank you")
    button(board, "Close").click()

    waiting = window(quick, f"/check/{held['id']}", device=PHONE)
    button(waiting, "Ask for a look").click()
    expect(waiting.get_by_text("You have asked for a look")).to_be_visible()

    desk = window(moderator, "/profile", device=PHONE)
    link(desk, "Moderator’s desk").click()
    for player, evidence, verdict in [
        (quick, "too quick", "Release"),
        (suspect, "This win looks unfair", "Remove"),
    ]:
        desk.get_by_role("link").filter(has_text=player.name).click()
        expect(desk.locator(".points")).to_contain_text(evidence)
        button(desk, verdict).click()
        link(desk, "To the queue").click()
    expect(row(board, quick.name)).to_be_visible()
    expect(row(board, suspect.name)).to_have_count(0)
    assert "A moderator agreed" in teller.notices()[0]
