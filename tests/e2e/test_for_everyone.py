"""Accessibility, and every size of screen."""

import pytest
from playwright.sync_api import expect

from tests.support.barriers import barriers
from tests.support.browsers import DESKTOP, PHONE, Table, button, launch, violations
from tests.support.positions import table as position_of

pytestmark = pytest.mark.browser

SIZES = [(360, 640), (390, 844), (667, 375), (820, 1180), (1440, 900)]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_page_has_a_barrier_or_scrolls_sideways(past, window, lost_game, device):
    player = past.visitor().sign_in("Sim Marten", past.password)
    league = player.read("leagues/")["results"][0]
    won, lost = (
        player.win(player.deal()),
        player.act(player.deal(lost_game["deal"]), *lost_game["moves"]),
    )
    player.ok("POST", f"games/{lost['id']}/review/")
    challenge = player.ok("POST", "challenges/", {"game": won["id"]})
    # A win that comes at once is held, which gives it a page and the desk a case.
    hasty = past.account()
    held = hasty.win(hasty.start_daily())
    case = player.ok("POST", "desk/cases/", {"game": held["id"]})
    pages = {
        player: [
            *("/", "/daily", f"/daily/{past.closed_day}", f"/daily/{past.closed_day}/par"),
            *(
                "/climb",
                "/calendar",
                "/standings",
                "/history",
                "/progress",
                "/profile",
                "/help",
                "/nowhere",
            ),
            *("/players/Sim Lynx", "/players/nobody"),
            *("/leagues", f"/leagues/{league['id']}", f"/challenge/{challenge['id']}"),
            *("/inbox", "/history?kind=sent"),
            *(f"/replay/{won['id']}", f"/replay/{lost['id']}?coach"),
            *(f"/accounts/{name}/" for name in ("logout", "email", "password/change")),
            *("/history/numbers", f"/history/tries/{won['id']}", "/desk", f"/desk/{case['id']}"),
        ],
        hasty: [f"/check/{held['id']}"],
        past.visitor(): [
            *("/daily", "/history", "/progress", f"/join/{league['invite']}", "/deal/0"),
            *(f"/accounts/{name}/" for name in ("signup", "login", "password/reset")),
            *("/accounts/language/", "/accounts/pair/"),
        ],
    }
    found = []
    for visitor, paths in pages.items():
        page = window(visitor, device=device)
        # A desktop differs in little but its frame, so a sample of the pages does.
        for path in paths if device is PHONE else paths[::7]:
            page.goto(path)
            found += barriers(page) if device is PHONE else violations(page)
            assert (
                page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
            ), path

    page = window(player, f"/play/{lost['id']}", device=device)
    table = Table(page)
    for presses in (["Hint"], ["Menu"], ["Settings"], ["Close", "Help"], ["Close", "Pause"]):
        for name in presses:
            table.press(name)
        found += violations(page)
    page.goto(f"/play/{won['id']}")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert found + violations(page) == []


def test_the_dialogs_of_a_report_and_of_a_new_device_have_no_barrier(past, window):
    page = window(past.account(), "/players/Sim Lynx", device=PHONE)
    button(page, "Report Sim Lynx").click()
    found = barriers(page)
    page.goto("/profile")
    button(page, "Add a device").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert found + barriers(page) == []


def test_axe_finds_nothing_on_a_low_table_with_a_question_a_held_card_or_a_dead_end(sit):
    table = sit("ms-11982", device={"viewport": {"width": 667, "height": 375}})
    page = table.page
    page.keyboard.press("1")
    expect(page.get_by_role("heading", level=1)).to_have_text("Deal ms-11982")
    found = violations(page)
    table.press("Hint")
    expect(table.notice.get_by_role("button")).to_have_text(["New deal"])
    assert found + violations(page) == []


def test_the_api_docs_open_without_calling_another_site(window, player):
    expect(
        window(player, "/api/v1/docs/").get_by_text("/api/v1/games/", exact=True).first
    ).to_be_visible()


def with_the_tallest_column(page):
    """Shows a game whose first column has seven cards and then a whole run from the queen."""
    run = ["KS", "QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H"]
    tall = ["AC", "AD", "AH", "AS", "KC", "KD", "KH", *run]
    rest = [rank + suit for rank in "23456789TJQ" for suit in "CDHS" if rank + suit not in tall]
    start = position_of(" ".join(tall), *(" ".join(rest[k::7]) for k in range(7))).to_json()
    address = "**/api/v1/games/*/"
    page.route(address, lambda route: route.fulfill(json=route.fetch().json() | {"start": start}))
    page.reload()
    return Table(page), tall


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_table_fits_and_a_column_of_nineteen_is_readable_and_playable(sit, width, height):
    device = {"viewport": {"width": width, "height": height}, "has_touch": True}
    table, tall = with_the_tallest_column(sit(device=device).page)
    page = table.page
    assert page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == [width, height]
    for box in page.locator("[data-card], [data-pile], button").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    ):
        assert 0 <= box["left"] < box["right"] <= width
        assert 0 <= box["top"] < box["bottom"] <= height + 1

    index = """(card) => {
      const text = card.querySelector("text");
      const scale = card.offsetWidth / 100;
      return [text.getAttribute("font-size") * scale, text.getAttribute("y") * scale];
    }"""
    size, baseline = table.card(tall[9]).evaluate(index)
    showing = table.card(tall[10]).bounding_box()["y"] - table.card(tall[9]).bounding_box()["y"]
    assert size >= 16
    assert showing >= baseline - 1
    page.touchscreen.tap(*table.point(table.card("9S")))
    expect(page.locator("[data-held]")).to_have_count(8)


def test_places_have_names_and_moves_and_settling_are_spoken(sit):
    table = sit(moves=["6a"])
    page = table.page
    for name in ("Free cell 2: empty", "Free cell 1: 3 of diamonds", "Foundation of clubs: empty"):
        expect(page.get_by_role("group", name=name, exact=True)).to_be_attached()
    # As a screen reader activates things: a click without a pointer.
    page.get_by_role("img", name="2 of clubs").dispatch_event("click")
    expect(page.locator("[data-speech]")).to_have_text("Picked up the 2 of clubs.")
    page.get_by_role("group", name="Free cell 2: empty. Can go here.").dispatch_event("click")
    expect(page.locator("[data-speech]")).to_contain_text(
        "Moved the 2 of clubs to a free cell. "
        "Went home: ace of clubs, 2 of clubs and ace of spades."
    )


def test_a_dialog_holds_focus_and_returns_it(sit):
    page = sit().page
    menu = page.get_by_role("button", name="Menu")
    menu.press("Enter")
    page.get_by_role("button", name="Settings").press("Enter")
    for _ in range(8):
        page.keyboard.press("Tab")
        assert not page.evaluate(
            "Boolean(document.activeElement.closest('.game-screen > :not(dialog)'))"
        )
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(sit, motion, glides):
    page = sit(moves=["1a"], device=PHONE, reduced_motion=motion).page
    undo = """async () => {
      document.querySelector(".game-buttons button").click();
      await new Promise(requestAnimationFrame);
      return [".snow", "[data-card='6S']"]
        .map((name) => document.querySelector(name).getAnimations().length > 0);
    }"""
    assert page.evaluate(undo) == [glides, glides]


def test_it_can_be_installed(driver, embedded):
    page = launch(driver, whole=True).new_page()
    page.goto(embedded.url)
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    problems = {
        each["errorId"]
        for each in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert problems <= {"in-incognito"}
