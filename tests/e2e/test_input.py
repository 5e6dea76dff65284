"""Mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from game import Deal, IllegalMove, Position, parse_line
from solver import solve
from tests.support.browsers import PHONE, Table
from tests.support.processes import wait_for

pytestmark = pytest.mark.browser

START = Deal.parse("ms-1").layout().settled()
WIN = solve(START).notation.split()
# In ms-1 the free cards are 6S 9C 2H 6H 6C 3D 8C TC, and `5a` frees the 8H, which fits the 9C.


def after(moves):
    return START.after(parse_line(moves))


def targets(table):
    return "".join(
        table.page.locator("[data-pile]:has([data-target=open])").evaluate_all(
            "(piles) => piles.map((pile) => pile.dataset.pile)"
        )
    )


@pytest.mark.parametrize(
    ("way", "options"),
    [("drag", {}), ("tap", {"device": PHONE}), ("type", {})],
)
def test_a_whole_game_is_won(sit, stored, way, options):
    table = sit(**options)
    getattr(table, way)(*WIN)
    expect(table.page.get_by_role("dialog", name="You won!")).to_contain_text(f"Moves{len(WIN)}")
    wait_for(lambda: stored(table)["status"] == "won")
    assert stored(table)["line"] == WIN


def test_places_are_marked_for_a_tap_and_for_a_drag_and_a_miss_goes_back(sit):
    table = sit(moves=["5a"])
    mouse, card = table.page.mouse, table.point(table.card("8H"))
    mouse.click(*card)
    assert targets(table) == "bcd2"
    table.page.keyboard.press("Escape")
    assert targets(table) == ""
    mouse.down()
    mouse.move(990, 20, steps=3)
    assert targets(table) == "bcd2"
    mouse.move(*table.point(table.card("9C")))
    expect(table.pile("2").locator("[data-aimed]")).to_be_attached()
    mouse.move(990, 20)
    expect(table.page.locator("[data-aimed]")).to_have_count(0)
    mouse.up()
    assert (table.position(), targets(table)) == (after("5a"), "")
    expect(table.card("8H")).to_have_css("translate", "none")


def test_a_drop_beside_the_place_is_forgiven(sit):
    table = sit(moves=["5a"])
    x, y = table.point(table.card("9C"))
    table.drag_between(table.point(table.card("8H")), (x + 58, y + 40))
    assert table.position() == after("5a 52")


def test_a_wobble_is_still_a_tap(sit):
    table = sit()
    for x, y in table.ends("1a"):
        table.drag_between((x, y), (x + 4, y + 3))
    assert table.position() == after("1a")


def test_a_double_tap_finds_the_best_place_and_neither_zooms_nor_selects(sit):
    table = sit(moves=["5a"], device=PHONE)
    for card in ("8H", "6S"):
        table.double_tap(card)
    table.page.mouse.dblclick(*table.point(table.card("6H")))
    assert table.position() == after("5a 52 1b 4c")
    assert table.page.evaluate("[visualViewport.scale, getSelection().toString()]") == [1, ""]


def test_a_setting_makes_one_tap_enough_and_persists(sit):
    table = sit(moves=["5a"])
    table.press("Menu")
    table.press("Settings")
    table.page.get_by_label("One tap moves a card").check()
    table.page.reload()
    table.page.mouse.click(*table.point(table.card("8H")))
    assert table.position() == after("5a 52")


def test_the_first_deal_offers_the_tap_styles_once(sit):
    table = sit(device=PHONE)
    table.press("One tap")
    table.double_tap("6S")
    assert table.position() == after("1a")
    table.press("Menu")
    table.press("New deal")
    table.press("Leave it")
    expect(table.page.get_by_text("0 moves")).to_be_visible()
    expect(table.notice).to_be_empty()


def test_a_right_click_sends_a_card_home(sit):
    depth = next(depth for depth, move in enumerate(WIN) if move.endswith("h"))
    table = sit(moves=WIN[:depth])
    card, home = table.ends(WIN[depth])[0], after(" ".join(WIN[: depth + 1]))
    table.page.mouse.click(*card, button="right")
    assert table.position() == home
    table.page.keyboard.press("u")
    table.page.keyboard.down("Control")
    table.page.mouse.click(*card)
    assert table.position() == home


def test_a_key_that_is_held_down_moves_once_but_goes_on_undoing(sit):
    table = sit(moves=["2a"])
    for key, line in [("c", "2a 1b"), ("u", "")]:
        for _ in range(3):
            table.page.keyboard.down(key)
        assert table.position() == after(line)


def test_a_key_deals_anew_unless_such_keys_are_turned_off(sit):
    table = sit()
    page, first = table.page, table.game_id
    page.keyboard.press("n")
    page.wait_for_url(lambda url: first not in url)
    expect(page.get_by_role("dialog")).to_have_count(0)
    dealt = Table(page).position()
    table.press("Menu")
    table.press("Settings")
    page.get_by_label("Letter and number keys").uncheck()
    table.press("Close")
    page.keyboard.type("1c")
    assert table.position() == dealt
    page.keyboard.press("ArrowRight")
    assert table.focused_pile() == "2"


def test_a_refusal_says_why(sit):
    table = sit(moves=["1a"])
    for card, place, reason in [
        ("9C", "TC", "Only a red 9 goes on the 10 of clubs"),
        ("8C", "6S", "That cell already holds the 6 of spades"),
        ("JD", "TC", "Cards move together only"),
    ]:
        table.drag_between(table.point(table.card(card)), table.point(table.card(place)))
        expect(table.notice).to_contain_text(reason)
    assert table.position() == after("1a")


def test_a_run_too_long_for_the_room_is_told_the_limit(sit):
    for depth, position in enumerate(START.trail(parse_line(" ".join(WIN)))):
        if move := next(filter(lambda move: lacks_room(position, move), PAIRS), None):
            table = sit(moves=WIN[:depth])
            table.type(move)
            expect(table.notice).to_contain_text("There is room to move")
            return
    pytest.fail("No position on the line lacks room.")


PAIRS = [source + target for source in "12345678" for target in "12345678"]


def lacks_room(position, move):
    try:
        position.play(*parse_line(move))
    except IllegalMove as error:
        return "room" in str(error)


def test_arrows_count_cards_in_a_run_and_then_reach_the_top_row(sit):
    table = sit(moves=["5a", "52"])
    press, speech = table.page.keyboard.press, table.page.locator("[data-speech]")
    press("ArrowRight")
    press("ArrowUp")
    expect(speech).to_have_text("Selected the run of 2 from the 9 of clubs.")
    press("ArrowDown")
    expect(speech).to_have_text("Selected the 8 of hearts.")
    visited = []
    for key in ["ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowDown"]:
        press(key)
        visited.append(table.focused_pile())
    assert visited == ["2", "b", "a", "hS", "8"]
    expect(table.page.locator(".cursor")).to_be_visible()


def test_letter_keys_park_undo_redo_and_hint(sit):
    table = sit()
    for key, line in [
        ("c", "1a"),
        ("u", ""),
        ("Control+Shift+z", "1a"),
        ("Control+z", ""),
        ("Control+c", ""),
        ("Alt+c", ""),
    ]:
        table.page.keyboard.press(key)
        assert table.position() == after(line), key
    table.page.keyboard.press("h")
    expect(table.notice).to_contain_text("Move the")


def test_keys_in_a_field_are_left_alone(sit):
    table = sit()
    table.press("Menu")
    table.press("Deal by number")
    table.page.get_by_label("Deal number").press_sequentially("12c")
    expect(table.page.get_by_label("Deal number")).to_have_value("12c")
    assert table.position() == START


def test_a_burst_of_input_during_animation_ends_at_the_engines_position(sit, stored):
    table = sit(moves=WIN[:20], reduced_motion="no-preference")
    for key in ["u", "u", "u", "Control+Shift+z", "u", "Control+Shift+z", "Control+Shift+z"] * 3:
        table.page.keyboard.press(key)
    table.page.mouse.move(*table.ends(WIN[17])[0])
    table.page.mouse.down()
    table.page.mouse.move(500, 550, steps=2)
    table.page.keyboard.press("u")
    table.page.mouse.up()
    wait_for(lambda: stored(table)["seq"] == 42)
    assert (
        table.position()
        == Position.from_json(stored(table)["position"])
        == after(" ".join(WIN[:16]))
    )
    displaced = """() => [...document.querySelectorAll("[data-card]")].filter((card) => {
        const { transform, translate } = getComputedStyle(card);
        return transform !== "none" || translate !== "none";
    }).length"""
    wait_for(lambda: table.page.evaluate(displaced) == 0, "the cards to land")


def test_a_tap_that_closes_the_menu_presses_nothing_beneath(sit, stored):
    table = sit(moves=["1a"], device=PHONE)
    page = table.page
    for name, taps in [("Restart", 1), ("Hint", 1), ("Undo", 2)]:
        box = page.get_by_role("button", name=name).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        table.press("Menu")
        if taps == 1:
            page.touchscreen.tap(x, y)
        else:
            page.mouse.dblclick(x, y)
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert table.position() == after("1a"), name

    table.press("Menu")
    table.press("Settings")
    page.get_by_label("One tap moves a card").check()
    table.press("Close")
    table.press("Pause")
    # Resume over a card that one tap would move.
    x, y = table.point(table.card("TC"))
    place = f"position: fixed; left: {x - 20}px; top: {y - 20}px"
    resume = page.get_by_role("button", name="Resume").last
    resume.evaluate("(button, place) => { button.style.cssText = place }", place)
    table.double_tap_at(x, y)
    expect(page.get_by_role("heading", name="Paused")).to_have_count(0)
    assert table.position() == after("1a")
    table.type("2b")
    wait_for(lambda: stored(table)["seq"] == 2)
    assert not stored(table)["assisted"]
