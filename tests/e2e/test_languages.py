"""The real translations in a browser, its own translator, and other keyboards."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from snowberry.demo.own_wins import own_win
from tests.support.browsers import PHONE, Table, button, link
from tests.support.languages import TRANSLATED, said

pytestmark = pytest.mark.browser

LOADED = "performance.getEntriesByType('resource').map(({ name }) => name)"
# Left to itself, a list is as wide as its longest choice.
CUT_LISTS = """async () => {
  for (const folded of document.querySelectorAll("details")) folded.open = true;
  await Promise.all([...document.fonts].map((font) => font.load()));
  await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll("select")].filter((list) => {
    const width = list.offsetWidth;
    list.style.width = "max-content";
    return list.offsetWidth > width + 1;
  }).map((list) => list.textContent);
}"""
# As Chrome's does, it puts nodes of its own in the place of each text, now and as texts come.
TRANSLATOR = """() => {
  const translate = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
      if (!text.data.trim() || text.parentElement.closest("font, svg, script")) continue;
      const [outer, inner] = [0, 1].map(() => document.createElement("font"));
      inner.textContent = text.data.toUpperCase();
      outer.append(inner);
      text.replaceWith(outer);
    }
  };
  translate();
  setInterval(translate, 100);
}"""


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_player_wins_the_daily_and_reads_its_review(embedded, window, language):
    player = embedded.account()
    page = window(player, "/daily", device=PHONE, locale=language)
    button(page, said(language, "Start the clock")).click()
    table = Table(page)
    game = embedded.backdate_start(player.game({"id": table.game_id}))
    table.type(*own_win(table.position(), player.name, skill=0.8))
    link(page.get_by_role("dialog"), said(language, "Review")).click()
    player.headers["Accept-Language"] = language
    expect(page.locator(".coach-heading")).to_be_visible()
    expect(page.locator(".waiting")).to_have_count(0)
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"\w"))
    review = player.read(f"games/{game['id']}/review/")
    expect(page.locator(".verdict")).to_have_text(review["summary"])
    assert not re.search(r"\b(the|your|moves)\b|[{}|]", page.locator("main").inner_text())


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_first_deal_takes_at_most_110_kb_and_no_other_language(window, player, language):
    page = window(player, locale=language)
    button(page, said(language, "Deal the cards")).click()
    Table(page)
    code = {url for url in page.evaluate(LOADED) if url.endswith((".js", ".css"))}
    size = sum(len(gzip.compress(player.get(url).content)) for url in code)
    print(f"{size / 1000:.0f} KB")
    assert re.findall(r"/words\.(\w+)", " ".join(code)) == [language]
    assert size <= 110_000


def test_no_filter_or_count_of_moves_is_cut_short_on_a_small_phone(window, player):
    game = player.win(player.deal())
    small = PHONE | {"viewport": {"width": 360, "height": 640}}
    for language in ("de", "fr"):
        page = window(player, "/history", device=small, locale=language)
        for path in ("/progress", f"/play/{game['id']}"):
            expect(page.locator("select").first).to_be_visible()
            assert page.evaluate(CUT_LISTS) == []
            page.goto(path)
        assert page.locator(".score span").evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_a_heading_that_is_a_date_begins_with_a_capital(window, player):
    heading = window(player, "/daily", locale="es").get_by_role("heading", level=1)
    expect(heading).to_have_text(re.compile("^[A-Z]"))


def test_a_language_is_chosen_from_any_page_and_is_kept_offline(window, player):
    page = window(player, "/help", service_workers="allow")
    link(page, "Language: English").click()
    button(page, "Deutsch").click()
    expect(page).to_have_url(re.compile("/help$"))
    page.wait_for_function("() => navigator.serviceWorker.controller?.scriptURL.endsWith('=de')")
    page.context.set_offline(True)
    page.goto("/learn")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(link(page, said("de", "Learn"))).to_be_visible()


def test_court_cards_have_the_local_letters_until_they_are_turned_off(sit):
    table = sit(locale="fr")
    expect(table.card("KD").locator("text")).to_have_text("R")
    table.page.evaluate("localStorage.preferences = JSON.stringify({ localCourts: false })")
    table.page.reload()
    expect(table.card("KD").locator("text")).to_have_text("K")


def test_the_clock_and_the_count_go_on_in_a_page_that_the_browser_translates(sit):
    table = sit(moves=["1a"])
    page = table.page
    page.evaluate(TRANSLATOR)
    table.type("2b")
    expect(page.get_by_text("2 MOVES", exact=True)).to_be_visible()
    for _ in range(2):
        expect(page.get_by_role("timer")).not_to_have_text(page.get_by_role("timer").inner_text())
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^\d:\d\d$"))
    table.type("3c")
    expect(page.get_by_text("3 MOVES", exact=True)).to_be_visible()


def test_azerty_reaches_the_cells_and_an_input_method_sets_off_no_shortcut(sit):
    table = sit(locale="fr")
    tools = table.page.context.new_cdp_session(table.page)

    def press(key, code, **more):
        for kind in ("keyDown", "keyUp"):
            tools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, **more})

    press("&", "Digit1")
    press("z", "KeyW")
    assert str(table.position().cells[1]) == "6S"
    press("u", "KeyU", windowsVirtualKeyCode=229)
    assert str(table.position().cells[1]) == "6S"
    press("u", "KeyU")
    assert table.position().cells[1] is None
