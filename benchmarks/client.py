"""The client's weight and frames, in headless Chromium at a phone's size."""

from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import idle_site, show, spread
from solver import solve
from tests.support.browsers import PHONE, Table, launch

WEIGHTS = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .map((entry) => [entry.name, entry.transferSize])"""
IS_DRAWN_NEXT_FRAME = """async (column) => {
  const count = () => document.querySelectorAll(`[data-pile="${column}"] [data-card]`).length;
  const press = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const before = count();
  press(column);
  press("c");
  await new Promise(requestAnimationFrame);
  const drawn = count() < before;
  press("u");
  return drawn;
}"""
RECORD_FRAMES = """() => {
  const frames = (window.recorded = { dragging: [], other: [] });
  let last;
  const tick = (now) => {
    const isDragging = Boolean(document.querySelector("[data-dragged]"));
    if (last) frames[isDragging ? "dragging" : "other"].push((now - last) / 1000);
    last = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""


def drag_slowly(page: Page, table: Table, moves: list[str]) -> Any:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(RECORD_FRAMES)
    for move in moves:
        source, target = table.ends(move)
        page.mouse.move(*source)
        page.mouse.down()
        page.mouse.move(*target, steps=25)
        page.mouse.up()
        page.wait_for_timeout(500)
    return page.evaluate("window.recorded")


def main() -> None:
    with idle_site("embedded") as site, sync_playwright() as playwright:
        page = launch(playwright, whole=True).new_page(**PHONE, device_scale_factor=2)
        page.goto(site.url)
        page.get_by_role("button", name="Deal the cards").click()
        Table(page)
        page.wait_for_load_state("networkidle")
        weights = page.evaluate(WEIGHTS)
        code = sum(size for name, size in weights if name.endswith((".js", ".css")))
        show("JS and CSS up to the first deal", f"{code / 1000:.0f} KB", "100 KB")
        show(
            "Everything up to the first deal",
            f"{sum(size for _, size in weights) / 1000:.0f} KB",
            "250 KB",
        )

        page.goto(f"{site.url}/deal/ms-1")
        table = Table(page)
        site.wait_until_idle()
        page.wait_for_timeout(1500)
        frames = drag_slowly(page, table, solve(table.position()).notation.split()[:20])
        show(
            f"Frames while dragging, CPU slowed four times ({len(frames['dragging'])})",
            spread(frames["dragging"]),
            "max 50 ms",
        )
        show("Frames between those drags, drops included", spread(frames["other"]))

        table.press("Restart")
        site.webs[0].stop()
        drawn = [page.evaluate(IS_DRAWN_NEXT_FRAME, column) for column in "12345678"]
        show(
            "Moves drawn in the next frame, with the server dead",
            f"{sum(drawn)} of {len(drawn)}",
            "all",
        )
