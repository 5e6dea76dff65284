"""Saves the pictures of link-pictures.html: .venv/bin/python scripts/draw-link-pictures.py"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "snowberry/pages/static/previews"
# An SVG cannot use another's symbols from a file's address. Nothing is fetched from this one.
SITE = "http://localhost/"

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.route("**", lambda route: route.fulfill(path=ROOT / route.request.url.removeprefix(SITE)))
    page.goto(f"{SITE}scripts/link-pictures.html", wait_until="networkidle")
    for section in page.locator("section").all():
        section.screenshot(path=PICTURES / f"{section.get_attribute('id')}.jpg", quality=85)
