"""A replay with its clock, and two games side by side, on a phone."""

import re

from playwright.sync_api import expect

from tests.support.browsers import PHONE, button, link, violations


def test_a_win_plays_on_its_clock_and_is_compared_with_ones_own_all_in_sight(embedded, window):
    quick, slow = embedded.account(), embedded.account()
    theirs = quick.win(embedded.backdate_start(quick.deal("ms-5"), minutes=30), pace=1000)
    quick.ok("PATCH", f"games/{theirs['id']}/", {"shared": True})
    own = embedded.backdate_start(slow.deal("ms-5"), minutes=30)
    own = slow.act(slow.act(own, *theirs["line"][:5]), theirs["line"][5], pace=19_000)
    slow.act(own, *theirs["line"][6:])

    page = window(slow, f"/replay/{theirs['id']}?play", device=PHONE)
    expect(page.get_by_role("timer")).not_to_have_text("0:00")
    button(page, "Pause").click()
    button(page, "To the start").click()
    for _ in range(3):
        button(page, "Step forward").click()
    expect(page.get_by_role("timer")).to_have_text("0:03")
    assert violations(page) == []

    link(page, "Compare").click()
    expect(page.get_by_role("heading", name=f"{quick.name} was 18 s faster.")).to_be_visible()
    moment = page.get_by_role("button", name="You lost 18 s at move 6")
    moment.click()
    tables = [page.get_by_role("region", name=name, exact=True) for name in ("You", quick.name)]
    expect(tables[0]).to_contain_text("Move 5, at 0:05")
    for part in (*tables, page.locator(".timeline"), moment):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert violations(page) == []

    page.go_back()
    expect(page.locator(".where")).to_have_text("Move 3")


def test_a_relaxed_daily_is_played_back_with_no_time_on_show(embedded, window):
    player = embedded.account()
    game = player.ok("POST", "daily/today/attempt/", {"relaxed": True})
    player.win(embedded.backdate_start(game))
    page = window(player, f"/replay/{game['id']}", device=PHONE)
    expect(page.locator(".game-summary")).to_contain_text("moves, won")
    expect(page.get_by_role("main")).not_to_contain_text(re.compile(r"\d:\d\d|\d s\b"))
