"""The room around the table, its blankets and sounds, and the celebration of a win."""

import base64
import math

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, Table
from tests.support.processes import wait_for
from tests.support.visitors import winning_line

pytestmark = pytest.mark.browser

SIZES = [(360, 640), (390, 844), (667, 375), (820, 1180), (1180, 820), (1440, 900)]

BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
LIGHTEST_LUMINANCE = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
  let most = 0;
  for (let at = 0; at < data.length; at += 4) {
    most = Math.max(most, 0.2126 * linear(at) + 0.7152 * linear(at + 1) + 0.0722 * linear(at + 2));
  }
  return most;
}"""
CREAM_LUMINANCE = 0.9
# All that goes to the loudspeaker also goes to a meter.
LISTEN = """
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) {
      connect.call(this, (window.meter ??= new AnalyserNode(this.context, { fftSize: 32768 })));
    }
    return connect.call(this, target);
  };
  window.loudness = () => {
    const samples = new Float32Array(32768);
    window.meter?.getFloatTimeDomainData(samples);
    return samples.reduce((most, each) => Math.max(most, each));
  };
"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


def open_settings(table):
    table.press("Menu")
    table.press("Settings")


@pytest.fixture
def one_move_from_winning(window, player):
    def sit(pace=1000, **options):
        game = player.deal()
        *line, last = winning_line(game)
        player.act(game, *line, pace=pace)
        return Table(window(player, f"/play/{game['id']}", **options)), last

    return sit


def test_the_fire_and_the_window_show_at_every_size_and_cost_the_cards_nothing(sit):
    table = sit()
    page = table.page

    def each_size():
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            others = page.locator(".blanket, .panel, a, button, h1").evaluate_all(BOXES)
            for piece in page.locator(".fire, .night").evaluate_all(BOXES):
                assert 0 <= piece["left"] < piece["right"] - 20 <= width - 20, (page.url, width)
                assert 0 <= piece["top"] < piece["bottom"] - 20 <= height - 20, (page.url, width)
                assert not any(overlap(piece, other) for other in others), (page.url, width)
            yield width

    def card_width():
        page.evaluate(
            "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
        )
        return table.card("6S").bounding_box()["width"]

    for width in each_size():
        if width > 1000:
            in_the_room = card_width()
            page.evaluate("document.body.style.setProperty('--side', '80px')")
            assert card_width() == in_the_room
            page.evaluate("document.body.style.removeProperty('--side')")
    for path in ("/", "/accounts/login/"):
        page.goto(path)
        expect(page.locator("h1")).to_be_visible()
        assert len(list(each_size())) == len(SIZES)


def test_each_blanket_is_kept_and_text_has_contrast_on_its_lightest_thread(sit):
    table = sit(device=PHONE)
    page = table.page
    below_the_cards = {"x": 12, "y": 490, "width": 366, "height": 170}
    lightest = {}
    for name in ("Plaid", "Red check", "Plain", "Knitted"):
        open_settings(table)
        page.get_by_role("radio", name=name).check()
        table.press("Close")
        page.wait_for_load_state("networkidle")
        png = base64.b64encode(page.screenshot(clip=below_the_cards)).decode()
        lightest[name] = page.evaluate(LIGHTEST_LUMINANCE, png)
    assert len(set(lightest.values())) == 4
    assert (CREAM_LUMINANCE + 0.05) / (max(lightest.values()) + 0.05) >= 4.5
    page.goto("/")
    assert "knit" in page.locator(".blanket").evaluate("(it) => getComputedStyle(it).background")


def test_the_fire_rests_when_nobody_is_there_or_when_asked(sit):
    page = sit(device=PHONE, reduced_motion="no-preference").page
    page.clock.install()
    page.reload()
    table, flame = Table(page), page.locator(".flame").last
    expect(flame).to_have_css("animation-play-state", "running")
    page.clock.fast_forward("02:00")
    expect(flame).to_have_css("animation-play-state", "paused")
    open_settings(table)
    expect(flame).to_have_css("animation-play-state", "running")
    page.get_by_label("Flickering fire").uncheck()
    expect(flame).to_have_css("animation-play-state", "paused")


def test_cards_and_the_fire_are_heard_only_when_turned_on(sit):
    table = sit()
    page = table.page
    page.evaluate(f"() => {{{LISTEN}}}")

    def is_heard():
        return page.evaluate("loudness()") > 0.005

    table.type("1a")
    open_settings(table)
    assert page.evaluate("window.meter") is None
    page.get_by_label("Crackling fire").check()
    wait_for(is_heard)
    page.get_by_label("Crackling fire").uncheck()
    page.get_by_label("Card sounds").check()
    table.press("Close")
    wait_for(lambda: not is_heard())
    wait_for(lambda: table.press("Undo") or table.press("Redo") or is_heard())


def test_a_win_makes_a_wreath_in_order_and_a_tap_skips_to_the_result(one_move_from_winning):
    table, last = one_move_from_winning(device=PHONE, reduced_motion="no-preference")
    page, panel = table.page, table.page.get_by_role("dialog", name="You won!")
    table.tap(last)
    expect(page.locator(".wreathed")).to_be_attached()
    # Held, so that only the tap can end it.
    page.evaluate("document.getAnimations().forEach((each) => each.pause())")
    expect(panel).to_have_count(0)
    page.touchscreen.tap(200, 500)
    expect(panel).to_contain_text("Your first win")

    blanket = page.locator(".blanket").evaluate_all(BOXES)[0]

    def clockwise(box):
        across = box["left"] + box["right"] - blanket["left"] - blanket["right"]
        up = blanket["top"] + blanket["bottom"] - box["top"] - box["bottom"]
        return (math.degrees(math.atan2(across, up)) + 45) % 360

    cards = page.locator("[data-card]")
    names = cards.evaluate_all("(all) => all.map((each) => each.dataset.card)")
    angles = dict(zip(names, map(clockwise, cards.evaluate_all(BOXES)), strict=True))
    assert sorted(angles, key=angles.get) == [r + s for s in "SHCD" for r in "A23456789TJQK"]

    page.reload()
    expect(panel).to_contain_text("Your first win")
    expect(page.locator(".celebration")).to_have_count(0)
    table.press("Next deal: ms-2")
    expect(page.get_by_role("heading", name="Deal ms-2")).to_be_visible()


def test_bests_are_told_once_a_win_is_saved_and_only_while_true(one_move_from_winning, player):
    player.win(player.deal(), pace=5000)
    table, last = one_move_from_winning()
    page, panel = table.page, table.page.get_by_role("dialog", name="You won!")
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    page.route("**/actions/", lambda route: route.abort())
    page.reload()
    Table(page).drag(last)
    expect(panel).to_contain_text("Not saved yet")
    expect(panel.get_by_role("listitem")).to_have_count(0)
    expect(page.locator(".celebration")).to_have_count(0)

    page.unroute("**/actions/")
    page.reload()
    news = ["Win streak: 2, your longest", "Your fastest win"]
    expect(panel.get_by_role("listitem")).to_have_text(news)
    expect(panel).to_contain_text(" par. The ")

    player.win(player.deal(), pace=100)
    with page.expect_response("**/me/stats/*"):
        page.reload()
    expect(page.locator(".game-facts")).to_contain_text("Win streak 3")
    expect(panel).not_to_contain_text("fastest")
