"""The cards as they reach the eye, in a browser that darkens pages by itself."""

import base64
import json
from itertools import product

import pytest

from tests.e2e.test_decks import contrast

pytestmark = pytest.mark.browser

SIZES = [(390, 844), (820, 1180), (1440, 900)]
DECKS = [{}, {"fourColours": True}, {"highContrast": True}, {"largePrint": True}]

_CHOOSE_DECK = """async (deck) => {
  localStorage.setItem("preferences", deck);
  dispatchEvent(new StorageEvent("storage", { key: "preferences" }));
  await new Promise(requestAnimationFrame);
}"""
_READ_PIXELS = """async (cards, screenshot) => {
  const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const pixelsIn = (x, y, width, height) => {
    const { data } = canvas.getImageData(x, y, width, height);
    return Array.from({ length: data.length / 4 }, (_, at) => [...data.slice(4 * at, 4 * at + 3)]);
  };
  const gap = (one, other) => Math.hypot(...one.map((channel, at) => channel - other[at]));
  return cards.map((card) => {
    const [face, rank, suit] = [".face", "text", ".index .suit"].map((part) =>
      card.querySelector(part).getBoundingClientRect());
    const [paper] = pixelsIn(face.right - 3, suit.bottom, 1, 1);
    // A letter's box is taller than the letter, and reaches past the card's edge.
    const inks = [rank, suit].map(({ x, width }) =>
      pixelsIn(x + 1, suit.y + 1, width - 2, suit.height - 2)
        .reduce((ink, pixel) => (gap(pixel, paper) > gap(ink, paper) ? pixel : ink)));
    return [card.dataset.card, paper, inks];
  });
}"""


# Chromium lets a page decline only where the system is dark too. Some phones never let it.
@pytest.mark.parametrize("system", ["dark", "light"])
def test_every_card_of_every_deck_stays_readable_at_every_size(sit, system):
    page = sit(color_scheme=system).page
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for (width, height), deck in product(SIZES, DECKS):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_CHOOSE_DECK, json.dumps(deck))
        screenshot = base64.b64encode(page.screenshot()).decode()
        seen = page.locator("[data-card]").evaluate_all(_READ_PIXELS, screenshot)
        for card, paper, inks in seen:
            where = (card, width, deck)
            assert system == "light" or min(paper) > 240, where
            for red, green, blue in inks:
                # Less than the inks' own 4.5, since a thin line blends with the paper.
                assert contrast((red, green, blue), paper) > 3.5, where
                assert (red - blue > 60) == (card[1] in "DH"), where
        assert len(seen) == 52
