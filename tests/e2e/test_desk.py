import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, button, link, row
from tests.support.languages import said

pytestmark = pytest.mark.browser


def test_a_win_is_reported_and_removed_and_a_held_one_is_released_on_a_phone(embedded, window):
    site = embedded
    suspect, quick, teller, moderator = (site.account() for _ in range(4))
    site.sql(f"UPDATE players_player SET is_moderator = true WHERE username = '{moderator.name}'")
    suspect.win(site.backdate_start(suspect.start_daily()))
    held = quick.win(quick.start_daily())
    moderator.resign(moderator.start_daily())

    # The moderator reads the reason in their own language.
    board = window(teller, "/daily", device=PHONE, locale="fr")
    button(board, said("fr", "Report {player}").format(player=suspect.name)).click()
    button(board, said("fr", "This win looks unfair")).click()
    expect(board.get_by_role("dialog")).to_contain_text("Merci")
    button(board, said("fr", "Close")).click()
    # Every account here is new, so the tag would tell nobody apart.
    expect(row(board, suspect.name).locator(".tag")).to_have_count(0)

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


def test_a_name_in_standings_a_league_or_a_races_results_leads_to_a_report(past, window):
    player = past.visitor().sign_in("Sim Marten", past.password)
    league, race = player.read("leagues/")["results"][0], player.read("races/")["results"][-1]
    page = window(player, f"/standings?on={past.closed_day}", device=PHONE)
    for path in (page.url, f"/leagues/{league['id']}", f"/races/{race['id']}"):
        page.goto(path)
        other = page.locator("tr:not(.own) .name a:visible").first
        name = other.inner_text()
        other.click()
        expect(button(page, f"Report {name}")).to_be_visible()
