"""The analysis pages, as someone who is stuck in a game elsewhere uses them."""

import pytest
from playwright.sync_api import expect

from game import Deal, format_board, parse_line
from tests.support.browsers import PHONE, Table, violations
from tests.support.sites import ROOT

pytestmark = pytest.mark.browser

PUBLISHED = (ROOT / "tests/cases/lines/published.txt").read_text()


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def test_a_deal_is_set_up_by_touch_mended_analysed_and_played_on(window, player):
    layout = Deal.parse("ms-1").layout()
    page = window(player, "/analysis/cards", device=PHONE)
    cards = [card for column in layout.columns for card in column]
    # Two cards are given the wrong way round, and the last few are typed.
    cards[0], cards[9] = cards[9], cards[0]
    pack = page.locator(".pack")
    for card in cards[:14]:
        pack.get_by_label(card.name, exact=True).tap()
    press(page, "Can it be won?")
    expect(page.get_by_role("status")).to_contain_text("Still to place")
    page.reload()
    page.locator(".laid-out").get_by_label(cards[0].name).tap()
    pack.get_by_label(cards[9].name).tap()
    page.keyboard.type("".join(map(str, cards[14:])))
    expect(page.get_by_role("status")).to_have_text("All 52 are placed.")
    assert violations(page) == []
    press(page, "Can it be won?")

    expect(page.locator(".verdict")).to_contain_text("This can be won")
    assert Table(page).position() == layout.settled()
    page.get_by_label("Mark every move").check()
    page.get_by_role("button", name="3 of diamonds to a free cell keeps the win").click()
    expect(page.locator(".where")).to_have_text("Move 1")
    assert violations(page) == []
    press(page, "Play on")
    page.wait_for_url("**/play/*")
    expect(page.get_by_role("application")).to_be_visible()
    assert Table(page).position() == layout.settled().after(parse_line("6a"))


def test_a_pasted_board_and_a_published_solution_are_mended_and_replayed(window, player):
    board = format_board(Deal(1).layout())
    page = window(player)
    press(page, "Analyse any position", "link")
    field = page.get_by_role("textbox")
    field.fill(board.replace("KD", "KX"))
    press(page, "Show the board")
    expect(page.get_by_role("alert")).to_contain_text("'KX' is not a card")
    expect(field).to_have_value(board.replace("KD", "KX"))
    field.fill("1")
    page.context.set_offline(True)
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("This needs a connection")
    page.context.set_offline(False)
    field.fill(board)
    press(page, "Show the board")
    assert Table(page).position() == Deal(1).layout()
    assert violations(page) == []
    press(page, "Can it be won?", "link")

    press(page, "Paste a solution")
    page.get_by_role("textbox").fill(PUBLISHED.replace("a8", "a9"))
    press(page, "Replay it")
    expect(page.get_by_role("alert")).to_contain_text("Move 12: 'a9' is not a move")
    page.get_by_role("textbox").fill(PUBLISHED)
    press(page, "Replay it")
    expect(page.get_by_role("heading", name="The moves given")).to_be_visible()
    press(page, "To the end")
    press(page, "Share a link")
    page.goto(page.get_by_role("textbox").input_value())
    expect(page.locator(".verdict")).to_have_text("Every card is home.")


def test_a_deal_pasted_with_its_solution_is_followed_step_by_step_through_a_reload(window, player):
    page = window(player, "/analysis")
    page.get_by_role("textbox").fill("Game #617\n1a better than 2a\n2b\n3c")
    press(page, "Show the board")
    expect(page.get_by_role("heading", name="Deal ms-617")).to_be_visible()
    expect(page.locator(".passed-over")).to_contain_text("2a (line 2)")
    press(page, "Replay the 3 moves", "link")
    press(page, "Step forward")
    page.wait_for_url("**&at=1")
    page.reload()
    expect(page.locator(".where")).to_have_text("Move 1")
    expect(page.get_by_role("button", name="Play the solver’s win")).to_be_visible()
    moved = Deal.parse("ms-617").layout().columns[1][-1]
    expect(page.locator(".next-move")).to_contain_text(f"{moved.name} to a free cell")
    expect(page.locator("[data-mark=good]")).to_have_attribute("data-card", str(moved))

    press(page, "Paste a solution")
    page.get_by_role("textbox").fill("1a (or 4a) 2b 3c")
    press(page, "Replay it")
    expect(page.locator(".passed-over")).to_contain_text("4a (line 1)")
    expect(page.locator(".where")).to_have_text("The start")


def test_a_replay_opens_at_its_position_with_consent_and_its_loss_is_explained(
    window, player, lost_game
):
    game = player.act(player.deal(lost_game["deal"]), *lost_game["moves"])
    page = window(player, f"/replay/{game['id']}")
    press(page, "To the end")
    press(page, "Analyse", "link")
    press(page, "Analyse it anyway")
    expect(page.locator(".verdict")).to_contain_text("This cannot be won")
    expect(page.locator(".verdict + p")).to_contain_text("can never be uncovered")
    assert Table(page).position().to_json() == game["position"]
    assert player.game(game)["assisted"]
