"""What WCAG 2.2 AA asks of a page that axe cannot judge, on the narrowest screen that it names."""

from tests.support.browsers import violations

NARROWEST = {"width": 320, "height": 568}

# The focus goes down the page and back up, since a bar at either edge could cover it. A pile and
# an unseen control have their focus drawn by another element.
_FIND = """() => {
  const found = new Set();
  const note = (fault, element) => found.add(`${fault}: ${element.outerHTML.slice(0, 120)}`);
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const shown = (css) => [...root.querySelectorAll(css)].filter((each) => each.checkVisibility());
  if (document.documentElement.scrollWidth > 320) found.add("It scrolls sideways.");
  for (const each of shown(":is(.tiles, .actions) > :is(button, .button), .segments")) {
    if (each.scrollWidth > each.clientWidth + 1) note("Its words stick out", each);
  }
  const stops = shown(":is(a, button, input, select, textarea, summary):not(.unseen)");
  for (const stop of [...stops, ...stops.toReversed()]) {
    stop.focus();
    if (document.activeElement !== stop) continue;
    if (getComputedStyle(stop).outlineStyle === "none") note("Its focus has no ring", stop);
    const { x, y, width, height } = stop.getClientRects()[0];
    const seenAt = (part) => document.elementFromPoint(x + width * part, y + height * part);
    if (![0.1, 0.5, 0.9].some((part) => stop.contains(seenAt(part)))) note("It is covered", stop);
  }
  return [...found];
}"""


def barriers(page):
    """Returns what axe finds at the page's own size, and what a keyboard meets at the narrowest."""
    found, size = violations(page), page.viewport_size
    page.set_viewport_size(NARROWEST)
    page.keyboard.press("Shift")  # After a key, a focus that is given by script has its ring.
    found += [(page.url, each) for each in page.evaluate(_FIND)]
    page.set_viewport_size(size)
    return found
