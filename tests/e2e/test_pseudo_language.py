"""All that a player reads or hears comes from a catalogue. Choose pages with `-k`."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error, expect

from scripts.extract_words import NAMES
from tests.support import pseudo
from tests.support.browsers import Table
from tests.support.racing import Race
from tests.support.visitors import hear, tell

pytestmark = pytest.mark.browser

# It reports whatever was ever in the page, so that passing notices and live regions count.
WATCH = """(() => {
  const spoken = "aria-label aria-description aria-valuetext alt placeholder title".split(" ");
  const seen = new Set();
  const read = (node) => {
    if (node.matches?.("script, style, noscript, code, kbd, pre, textarea")) return;
    for (const text of [node.nodeValue, ...spoken.map((name) => node.getAttribute?.(name))]) {
      if (text && !seen.has(text)) report(text);
      seen.add(text);
    }
    node.childNodes.forEach(read);
  };
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: spoken };
  new MutationObserver(() => read(document)).observe(document, changes);
})()"""
# The newest dialog's buttons come first, and among them the one that closes it last.
PRESS_ANOTHER = """() => {
  const pressed = (window.pressed ??= new Set());
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const nameOf = (button) => (button.ariaLabel ?? button.textContent).replace(/\\d/g, "");
  const button = [...(dialog ?? document).querySelectorAll("button:enabled, summary")]
    .reverse()
    .find((each) => !pressed.has(nameOf(each)));
  if (!button && (!dialog || pressed.has(dialog))) return false;
  pressed.add(button ? nameOf(button) : dialog);
  if (button) button.click();
  else dialog.dispatchEvent(new Event("cancel"));
  return new Promise((done) => setTimeout(done, 30, true));
}"""
MOST_PRESSES = 25
NOT_WORDS = r"https?://\S+|\b[A-Z]+_[A-Z_]+\b|WebSockets|Upgrade|Connection|/ws/|\S+/accounts/pair|\b[A-Z]{4}-[A-Z]{4}\b|\S+@\S+|\b(UTC|GMT|Deutsch|Español|Français|English|GB|CSV|JSON|QR|Chrome|Linux|Ctrl|Escape)\b|\b[1-8a-d][1-8a-dh](v\w)?\b|\b[AKQJT][CDHS]\b"

MEMBERS_PAGES = [
    *("/", "/daily", "/daily/{day}", "/daily/{day}/par", "/calendar", "/standings", "/climb"),
    *(
        "/history",
        "/history/tries/{won}",
        "/history/numbers",
        "/progress",
        "/profile",
        "/inbox",
        "/desk",
    ),
    *("/players/Sim Lynx", "/players/nobody", "/leagues", "/leagues/{league}"),
    *("/history?kind=sent", "/challenge/{challenge}", "/play/{won}", "/replay/{won}"),
    *("/replay/{won}?coach", "/replay/{lost}?coach", "/races", "/races/{lobby}"),
    *("/races/{race}", "/races/{race}/watch", "/races/{race}/compare"),
    *(f"/accounts/{page}/" for page in ("logout", "email", "password/change", "ways-in")),
]
GUESTS_PAGES = [
    *("/", "/daily", "/history", "/progress", "/leagues", "/join/{invite}"),
    "/challenge/{challenge}",
    *(
        "/deal/0",
        "/help",
        "/privacy",
        "/nowhere",
        "/learn",
        "/learn/building",
        "/puzzles",
        "/puzzles/next",
    ),
    *("/analysis", "/analysis/cards", "/analysis/position?deal=ms-1"),
    *(f"/accounts/{page}/" for page in ("language", "signup", "login", "password/reset")),
    *(f"/accounts/{page}/" for page in ("pair", "pair/BBBB-BBBB", "link/BBBB")),
]


@pytest.fixture(scope="module")
def club(past, lost_game):
    """A simulated player, with one of each thing that has a page."""
    member, rival = past.visitor().sign_in("Sim Marten", past.password), past.account()
    league = member.read("leagues/")["results"][0]
    won = member.win(member.deal())
    lost = member.act(member.deal(lost_game["deal"]), *lost_game["moves"])
    for game in (won, lost):
        member.ok("POST", f"games/{game['id']}/review/")
    ids = {
        "day": past.closed_day,
        "league": league["id"],
        "invite": league["invite"],
        "won": won["id"],
        "lost": lost["id"],
        "challenge": member.challenge(won)["id"],
        "race": member.read("races/")["results"][-1]["id"],
        "lobby": Race(member, rival).id,
    }
    return SimpleNamespace(member=member, ids=ids)


@pytest.fixture
def read(past, club, window):
    """Opens a page in the pseudo-language. `read.check()` fails for texts with plain words."""
    texts = []

    def open_page(visitor, path):
        page = window(visitor, "/healthz", locale=pseudo.CODE)
        page.expose_function("report", lambda text: texts.append(text))
        page.add_init_script(past.pseudo_words)
        page.add_init_script(WATCH)
        page.goto(path.format(**club.ids))
        expect(page.locator("h1, h2").first).to_be_attached()
        expect(page.locator(".waiting")).to_have_count(0)
        return page

    def check():
        own = """SELECT username FROM players_player UNION SELECT name FROM leagues_league
            UNION SELECT title FROM races_race"""
        names = sorted((re.escape(row[0]) for row in past.sql(own) if row[0]), key=len)[::-1]
        allowed = re.compile("|".join([NOT_WORDS, *names, NAMES.pattern]))
        if outside := {text for text in texts if re.search("[A-Za-z]{2}", allowed.sub("", text))}:
            pytest.fail("\n".join(["No catalogue holds:", *sorted(outside)]), pytrace=False)
        assert any(re.search("[àéîöû]", text) for text in texts)

    open_page.check = check
    return open_page


def press_every_button(page):
    """Opens each dialog. Writes fail, which keeps the club as it is and shows how they are told."""
    page.route(
        "**/api/v1/**",
        lambda route: route.continue_() if route.request.method == "GET" else route.abort(),
    )
    for _ in range(MOST_PRESSES):
        try:
            if not page.evaluate(PRESS_ANOTHER):
                return
        except Error:  # The button led to another page.
            page.wait_for_load_state()
            return


def send_the_form(page):
    """Sends it with nonsense, for the sake of its errors."""
    for field in page.locator("main input:not([type=checkbox]):visible").all():
        field.fill("<")
    with page.expect_navigation():
        page.locator("main form").first.evaluate("(form) => form.submit()")


@pytest.mark.parametrize(
    ("who", "path"),
    [*(("member", path) for path in MEMBERS_PAGES), *(("guest", path) for path in GUESTS_PAGES)],
)
def test_a_page_and_its_dialogs_have_no_text_outside_the_catalogues(past, club, read, who, path):
    page = read(club.member if who == "member" else past.visitor(), path)
    if not path.startswith("/accounts/"):
        press_every_button(page)
    elif page.locator("main input:visible").count():
        send_the_form(page)
    read.check()


def test_the_hosts_pages_have_no_text_outside_the_catalogues(past, read):
    host = past.account()
    own = host.read("me/")["id"]
    past.sql(f"UPDATE players_player SET is_staff = true, is_superuser = true WHERE id = {own}")
    page = read(host, "/host/members/")
    for path in (
        f"members/{own}",
        "invitations",
        "invitations/cards",
        "announcements",
        "timetable",
        "health",
    ):
        page.goto(f"/host/{path}/")
    read.check()


def test_the_table_speaks_and_refuses_in_the_readers_language(past, read):
    guest = past.visitor()
    table = Table(read(guest, f"/play/{guest.deal()['id']}"))
    table.type("6a", "6b", "1h", "1a", "13")
    expect(table.notice).not_to_be_empty()
    with table.page.expect_response("**/hint/"):
        table.page.keyboard.press("h")
    expect(table.notice).to_contain_text(pseudo.pseudo("Work on"))
    press_every_button(table.page)
    read.check()


def test_the_api_and_its_sockets_refuse_in_the_readers_language(past, club):
    guest = past.visitor()
    game = guest.deal()
    guest.headers["Accept-Language"] = pseudo.CODE
    illegal = {"seq": 0, "actions": [{"do": "1h", "at": 1}]}
    answers = [
        guest.api("POST", f"games/{game['id']}/actions/", illegal),
        guest.api("POST", "games/", {"deal": "0"}),
        guest.api("POST", "games/", {"deal": 7, "cells": 9}),
        guest.api("POST", "leagues/", {"name": "7"}),
        guest.api("GET", f"games/{club.ids['lost']}/actions/"),
        guest.api("PUT", "games/"),
    ]
    details = [answer.json()["detail"] for answer in answers]
    with guest.socket(f"games/{game['id']}/", language=pseudo.CODE) as socket:
        tell(socket, game, "1h")
        details.append(hear(socket, "error")["detail"])
    fields = re.compile(rf"{NAMES.pattern}|deal|[Cc]ells")
    assert [each for each in details if re.search("[A-Za-z]{2}", fields.sub("", each))] == []
