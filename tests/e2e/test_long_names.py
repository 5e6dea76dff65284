"""The longest names that the site takes, in the widest letter and without a space."""

from datetime import UTC, datetime, timedelta
from uuid import UUID

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE

pytestmark = pytest.mark.browser

NARROW_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}

# Text that its own box cuts short, as with an ellipsis, ends where that box does.
_STICKING_OUT = """() => {
  const found = document.documentElement.scrollWidth > 360 ? ["the page"] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!/WWWW|MMMM/.test(data) || !parentElement.checkVisibility()) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    let { left, right } = range.getBoundingClientRect();
    for (let box = parentElement; box !== document.body; box = box.parentElement) {
      if (getComputedStyle(box).overflowX !== "hidden") continue;
      left = Math.max(left, box.getBoundingClientRect().left);
      right = Math.min(right, box.getBoundingClientRect().right);
    }
    const frame = (parentElement.closest(".panel") ?? document.body).getBoundingClientRect();
    if (left < frame.left - 1 || right > Math.min(frame.right, 360) + 1) {
      found.push(parentElement.parentElement.outerHTML.slice(0, 200));
    }
  }
  return found;
}"""


def test_no_name_of_a_player_league_or_race_sticks_out_of_a_phone(embedded, window):
    names = ["W" * 40, "M" * 40]
    owner, mate = (embedded.visitor().sign_up(name) for name in names)
    league = owner.found_league(mate, name="W" * 60)
    in_league = f"/leagues/{league['id']}"
    terms = {"title": "M" * 60, "deals": 1, "minutes": 60}
    soon = (datetime.now(UTC) + timedelta(hours=2)).isoformat()
    tournament = owner.ok("POST", f"{in_league[1:]}/tournaments/", terms | {"starts_at": soon})
    owner.win(embedded.backdate_start(owner.start_daily()))
    won = owner.win(owner.deal("ms-5"))
    challenge = owner.challenge(won)["id"]
    race = owner.ok("POST", "races/", terms)
    in_race = f"/races/{race['id']}"
    mate.ok("POST", f"{in_race[1:]}/join/", {})
    pages = {
        "owner": window(owner, "/help", device=NARROW_PHONE),
        "mate": window(mate, "/help", device=NARROW_PHONE),
        "guest": window(embedded.visitor(), "/help", device=NARROW_PHONE),
    }
    found = []

    def look_at(viewer, path, *presses):
        page = pages[viewer]
        page.goto(path)
        for name in (*presses, None):
            expect(page.locator("h1, h2").first).to_be_attached()
            expect(page.locator(".waiting")).to_have_count(0)
            found.extend((path, each) for each in page.evaluate(_STICKING_OUT))
            if name:
                page.get_by_role("button", name=name).first.click()

    look_at("owner", in_league, "Standings", "Races", "Members", "Remove")
    look_at("mate", in_league, "React", "Close", "Members", "Leave")
    look_at("guest", f"/join/{league['invite']}")
    look_at("guest", in_race)
    look_at("owner", in_race)
    for path in ("/daily", f"{in_race}/watch", f"/races/{tournament['id']}"):
        look_at("mate", path)
    look_at("mate", f"/challenge/{challenge}")
    reply = mate.ok("POST", f"challenges/{challenge}/")
    look_at("mate", f"/play/{reply['id']}")
    mate.win(reply)
    look_at("mate", f"/play/{reply['id']}")

    began = f"{datetime.now(UTC) - timedelta(minutes=2):%Y-%m-%d %H:%M:%S}"
    owner.ok("POST", f"{in_race[1:]}/start/")
    embedded.sql(f"UPDATE races_race SET starts_at = '{began}' WHERE id = '{UUID(race['id']).hex}'")
    for player, viewer in [(owner, "owner"), (mate, "mate")]:
        look_at(viewer, in_race)
        player.win(embedded.backdate_start(player.read(f"{in_race[1:]}/")["game"]))
        look_at("guest", in_race)
        look_at("guest", f"{in_race}/watch")
    for path in ("/", "/inbox", "/history?kind=received", "/races", f"{in_race}/compare"):
        look_at("mate", path)
    for path in (
        *("/", "/leagues", "/inbox", "/history", f"/challenge/{challenge}", "/progress"),
        *("/standings", "/profile", f"/players/{names[1]}", "/accounts/logout/"),
    ):
        look_at("owner", path)
    owner.ok("PATCH", f"games/{won['id']}/", {"shared": True})
    look_at("guest", f"/replay/{won['id']}")
    assert found == []
