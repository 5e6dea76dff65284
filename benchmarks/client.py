"""The client's weight and frames, in headless Chromium at a phone's size."""

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measuring import idle_site, show, spread
from solver import solve
from tests.support.browsers import PHONE, Table, launch
from tests.support.sites import Site

Drag = tuple[tuple[float, float], tuple[float, float]]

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
  const frames = (window.recorded = []);
  let last;
  const tick = (now) => {
    if (last) frames.push((now - last) / 1000);
    last = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""


def sit(browser: Browser, site: Site) -> Table:
    page = browser.new_page(**PHONE, device_scale_factor=2)
    page.goto(f"{site.url}/deal/ms-1")
    return Table(page)


def rehearse(table: Table) -> list[Drag]:
    """Where 20 drags begin and end. Asking the measured page would add frames of our own."""
    drags = []
    for move in solve(table.position()).notation.split()[:20]:
        drags.append(table.ends(move))
        table.drag_between(*drags[-1])
    return drags


def drag_slowly(page: Page, drags: list[Drag]) -> list[float]:
    """The length of every frame, from the first press until the last card has landed."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(RECORD_FRAMES)
    for source, target in drags:
        page.mouse.move(*source)
        page.mouse.down()
        page.mouse.move(*target, steps=25)
        page.mouse.up()
        page.wait_for_timeout(500)
    return list(page.evaluate("window.recorded"))


def main() -> None:
    with idle_site("embedded") as site, sync_playwright() as playwright:
        browser = launch(playwright, whole=True)
        page = browser.new_page(**PHONE, device_scale_factor=2)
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

        page.close()

        rehearsal = sit(browser, site)
        # A first move would set the server proving par, on the cores that the browser needs.
        site.sql("UPDATE deals_deal SET is_par_final = true, proof_asked_at = NULL")
        drags, end = rehearse(rehearsal), rehearsal.position()
        rehearsal.page.close()
        table = sit(browser, site)
        page = table.page
        site.wait_until_idle()
        page.wait_for_timeout(1500)
        frames = drag_slowly(page, drags)
        assert table.position() == end, "A drag missed its place."
        show("Frames over 20 drags and drops, CPU slowed four times", spread(frames), "max 50 ms")
        slow = sum(round(1000 * frame) > 50 for frame in frames)
        show("Frames over 50 ms", f"{slow} of {len(frames)}", "none")

        table.press("Restart")
        site.webs[0].stop()
        drawn = [page.evaluate(IS_DRAWN_NEXT_FRAME, column) for column in "12345678"]
        show(
            "Moves drawn in the next frame, with the server dead",
            f"{sum(drawn)} of {len(drawn)}",
            "all",
        )
