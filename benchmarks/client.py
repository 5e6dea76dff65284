"""The client's first visit, weight and frames, in headless Chromium at a phone's size.

python -m benchmarks.client [--release CHECKOUT] takes turns with a built checkout of release 2.0.
"""

import contextlib
import statistics

import typer
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import release_2
from benchmarks.measuring import idle_site, show, spread
from benchmarks.slow_link import slow_link
from solver import solve
from tests.support.browsers import PHONE, Table, launch
from tests.support.sites import Site

Drag = tuple[tuple[float, float], tuple[float, float]]

VISITS = 7
NO_PROOFS = "UPDATE deals_deal SET is_par_final = true, proof_asked_at = NULL"
"""A first move would set the server proving par, on the cores that the browser needs."""

# It runs in the page, since a driver's own delays would count as the page's.
DEAL_AND_MOVE = """(async () => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const restOfTheFrame = () => new Promise((done) => setTimeout(done));
  const find = (selector) => document.querySelector(selector);
  const tap = (name) => {
    const pile = find(`[data-pile="${name}"]`);
    const { x, y } = pile.getBoundingClientRect();
    const down = [...pile.querySelectorAll("[data-card]")].at(-1)?.offsetTop ?? 0;
    const at = { clientX: x + 20, clientY: y + down + 20, pointerId: 1, bubbles: true };
    const under = document.elementFromPoint(at.clientX, at.clientY);
    under.dispatchEvent(new PointerEvent("pointerdown", at));
    under.dispatchEvent(new PointerEvent("pointerup", at));
  };
  const button = () =>
    [...document.querySelectorAll("button")].find((each) => each.textContent == "Deal the cards");
  while (!button()) await nextFrame();
  await restOfTheFrame();
  button().click();
  while (true) {
    while (!find('[data-pile="1"] [data-card]')) await nextFrame();
    await restOfTheFrame();
    const now = performance.now();
    ["1", "a"].forEach(tap);
    await nextFrame();
    if (find('[data-pile="a"] [data-card]')) return (window.movableAt = now / 1000);
  }
})()"""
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


def slow_the_cpu(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def first_visit(browser: Browser, site: Site) -> float:
    """Returns the seconds from asking for the start screen until two taps move a card."""
    site.wait_until_idle()
    site.sql(NO_PROOFS)
    with slow_link(site.url) as url, browser.new_page(**PHONE, device_scale_factor=2) as page:
        page.add_init_script(DEAL_AND_MOVE)
        slow_the_cpu(page)
        page.goto(url, wait_until="commit")
        return float(page.wait_for_function("() => window.movableAt", polling=500).json_value())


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
    slow_the_cpu(page)
    page.evaluate(RECORD_FRAMES)
    for source, target in drags:
        page.mouse.move(*source)
        page.mouse.down()
        page.mouse.move(*target, steps=25)
        page.mouse.up()
        page.wait_for_timeout(500)
    return list(page.evaluate("window.recorded"))


def show_first_visits(browser: Browser, sites: dict[str, Site]) -> None:
    rounds = [[first_visit(browser, site) for site in sites.values()] for _ in range(VISITS)]
    for who, seconds in zip(sites, zip(*rounds, strict=True), strict=True):
        show(
            f"A first visit until a card can be moved: {who}",
            f"median {statistics.median(seconds):.2f} s, {min(seconds):.2f} to {max(seconds):.2f}",
            "2 s",
        )


def show_frames(browser: Browser, who: str, site: Site) -> None:
    rehearsal = sit(browser, site)
    site.sql(NO_PROOFS)
    drags, end = rehearse(rehearsal), rehearsal.position()
    rehearsal.page.close()
    table = sit(browser, site)
    site.wait_until_idle()
    table.page.wait_for_timeout(1500)
    frames = drag_slowly(table.page, drags)
    assert table.position() == end, "A drag missed its place."
    table.page.close()
    slow = sum(round(1000 * frame) > 50 for frame in frames)
    show(f"Frames of 20 drags, CPU slowed four times: {who}", spread(frames), "max 50 ms")
    show(f"Frames over 50 ms: {who}", f"{slow} of {len(frames)}", "none")


def show_weight(browser: Browser, site: Site) -> None:
    with browser.new_page(**PHONE, device_scale_factor=2) as page:
        page.goto(site.url)
        page.get_by_role("button", name="Deal the cards").click()
        Table(page)
        page.wait_for_load_state("networkidle")
        weights = page.evaluate(WEIGHTS)
    code = sum(size for name, size in weights if name.endswith((".js", ".css")))
    everything = sum(size for _, size in weights)
    show("JS and CSS up to the first deal", f"{code / 1000:.0f} KB", "100 KB")
    show("Everything up to the first deal", f"{everything / 1000:.0f} KB", "250 KB")


def show_moves_with_no_server(browser: Browser, site: Site) -> None:
    page = sit(browser, site).page
    site.webs[0].stop()
    drawn = [page.evaluate(IS_DRAWN_NEXT_FRAME, column) for column in "12345678"]
    show(
        "Moves drawn in the next frame, with the server dead",
        f"{sum(drawn)} of {len(drawn)}",
        "all",
    )


def main(release: str = "") -> None:
    with contextlib.ExitStack() as stack:
        site = stack.enter_context(idle_site("embedded"))
        sites = {"this checkout": site}
        if release:
            sites["release 2.0"] = stack.enter_context(release_2.idle_site("embedded", release))
        browser = launch(stack.enter_context(sync_playwright()), whole=True)
        show_weight(browser, site)
        show_first_visits(browser, sites)
        for who, each in sites.items():
            show_frames(browser, who, each)
        show_moves_with_no_server(browser, site)


if __name__ == "__main__":
    typer.run(main)
