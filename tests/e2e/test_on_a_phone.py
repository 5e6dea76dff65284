"""What a small screen or a quick finger could hide, or press by mistake."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, SHORT_PHONE, Table, button, link

pytestmark = pytest.mark.browser

SIDEWAYS = PHONE | {"viewport": {"width": 667, "height": 375}}


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def is_uncovered(control):
    script = "(it, [x, y]) => it.contains(document.elementFromPoint(x, y))"
    return control.evaluate(script, list(middle_of(control)))


def test_a_double_tap_does_not_press_the_button_that_its_first_half_brings(window, player):
    page = window(player, "/learn/building", device=PHONE)
    table, answer = Table(page, cards=8), page.get_by_role("status")
    table.type("2a")
    take_back = button(page, "Take it back").bounding_box()
    where_hint_comes = take_back["x"] + 0.8 * take_back["width"], take_back["y"] + 20
    page.mouse.dblclick(*where_hint_comes)
    expect(answer).to_have_text("Your move.")

    table.drag_between(table.point(table.card("6H")), table.point(table.card("7S")))
    expect(button(page, "Next")).to_be_visible()
    page.wait_for_timeout(500)  # Any sooner, these taps would be the rest of the double click.
    table.double_tap_at(*where_hint_comes)
    assert button(page, "Hint").bounding_box()["x"] < where_hint_comes[0]
    expect(answer).to_have_text("Your move.")
    button(page, "Hint").click()
    expect(answer).to_contain_text("Move the")


def test_a_button_that_stays_takes_both_taps_even_if_its_figure_changes(sit):
    table = sit(moves=["1a", "2b", "3c"], device=PHONE)
    page = table.page
    table.double_tap_at(*middle_of(button(page, "Undo")))
    expect(page.locator('[data-kind="cell"] [data-card]')).to_have_count(1)
    page.goto(f"/replay/{table.game_id}")
    speed = page.locator(".speed")
    speed.scroll_into_view_if_needed()
    table.double_tap_at(*middle_of(speed))
    expect(speed).to_have_text("4×")


def test_a_notice_leaves_the_way_home_and_a_shared_link_comes_into_view(sit):
    table = sit("ms-11982", device=SIDEWAYS)
    page = table.page
    table.press("Hint")
    expect(table.notice).to_contain_text("Nobody can win this deal.")
    assert is_uncovered(link(page, "Snowberry: the start screen"))

    for device in (SIDEWAYS, SHORT_PHONE):
        page.set_viewport_size(device["viewport"])
        table.press("Menu")
        table.press("Link to this deal")
        expect(page.locator(".shared")).to_be_in_viewport(ratio=0.99)
        table.press("Close")


def test_ones_own_row_covers_no_other_and_can_be_gone_to(past, window):
    player = past.account()
    player.win(past.backdate_start(player.start_daily(), minutes=600))
    past.run("from tests.support.simulated import *; fill_leaderboard(12)")
    page = window(player, "/standings", device=SHORT_PHONE)
    own = page.locator(".own th")
    expect(own).to_be_attached()
    edges = page.locator(".board tbody th").evaluate_all(
        "(cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON())"
    )
    assert all(above["bottom"] <= below["top"] + 1 for above, below in pairwise(edges))
    expect(own).not_to_be_in_viewport()
    page.get_by_role("button", name="Go to your rank").tap()
    assert is_uncovered(own)

    page.goto("/daily")
    button(page, "Share").tap()
    assert is_uncovered(page.locator(".shared textarea"))
