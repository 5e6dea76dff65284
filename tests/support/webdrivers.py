"""Firefox and WebKit, through Selenium, since Playwright drives only its own builds of them.

Both ask for reduced motion: without a GPU, drawing the motion takes most of a core.
"""

import contextlib
import os
import shutil
from functools import partial
from types import SimpleNamespace

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from xvfbwrapper import Xvfb

from game import Move
from game.moves import CELLS, HOME
from tests.support.browsers import Table
from tests.support.processes import wait_for

_KEYS = dict(zip(CELLS, "qwer", strict=True)) | {HOME: "f"}
_WATCH_FOR_FAULTS = """() => {
  window.faults = [];
  const note = (event) => faults.push(event.message ?? event.blockedURI ?? String(event.reason));
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, note);
}"""


def _environment(folder):
    """Keeps a browser's files out of the user's home."""
    names = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    return os.environ | dict.fromkeys(names, str(folder))


@contextlib.contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    # Given no path, Selenium would download a driver.
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=_environment(folder))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1000, 760)
        yield Page(driver)


@contextlib.contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations = false\n")
    env = _environment(folder) | {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with Xvfb(1280, 900, environ=env):
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(450, 760)  # As near to a phone as its window goes.
            yield Page(driver)


class Page:
    """A WebDriver session, with as much of a Playwright page as a `Table` needs to read it."""

    def __init__(self, driver):
        self.driver = driver

    @property
    def url(self):
        return self.driver.current_url

    def goto(self, url):
        self.driver.get(url)
        self.evaluate(_WATCH_FOR_FAULTS)

    def faults(self):
        """Script errors and refusals by the content security policy, since `goto`."""
        return self.evaluate("() => window.faults")

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def locator(self, selector):
        def evaluate(function):
            return self.evaluate(f"(css) => ({function})(document.querySelector(css))", selector)

        return SimpleNamespace(evaluate=evaluate)

    def find(self, xpath):
        return wait_for(partial(self.driver.find_elements, By.XPATH, xpath), xpath)[-1]

    def wait_for_text(self, text):
        shows = "(text) => document.body.innerText.includes(text)"
        wait_for(partial(self.evaluate, shows, text), f"“{text}”")

    def press(self, name):
        self.click(f'(//button | //a)[normalize-space() = "{name}" or @aria-label = "{name}"]')

    def click(self, xpath):
        """Clicks as soon as the element is there and nothing is in the way."""

        def is_clicked():
            passing = (ElementClickInterceptedException, StaleElementReferenceException)
            with contextlib.suppress(*passing):
                element = self.find(xpath)
                # WebKit's driver would scroll it only as far as behind the tabs.
                self.evaluate("(it) => it.scrollIntoView({ block: 'center' })", element)
                element.click()
                return True

        wait_for(is_clicked, xpath)

    def clipboard(self):
        """What pasting into a field gives."""
        field = self.evaluate("""() => (document.querySelector("dialog[open]") ?? document.body)
          .appendChild(document.createElement("textarea"))""")
        field.send_keys(Keys.CONTROL, "v")
        return wait_for(partial(field.get_property, "value"), "the paste")


class WebDriverTable(Table):
    def __init__(self, page):
        self.page = page
        wait_for(partial(page.evaluate, "() => document.querySelector('[data-card]')"), "the cards")

    @contextlib.contextmanager
    def _mouse(self):
        actions = ActionChains(self.page.driver, duration=0).w3c_actions
        yield actions.pointer_action
        actions.perform()

    def drag_between(self, source, target):
        halfway = [(start + end) / 2 for start, end in zip(source, target, strict=True)]
        with self._mouse() as mouse:
            mouse.move_to_location(*source).pointer_down()
            mouse.move_to_location(*halfway).move_to_location(*target).pointer_up()

    def click(self, *moves):
        for move in moves:
            with self._mouse() as mouse:
                for point in self.ends(move):
                    mouse.move_to_location(*point).click()

    def type(self, *moves):
        """By each pile's own key, all in one request."""
        actions = ActionChains(self.page.driver)
        for move in map(Move.parse, moves):
            source, target = (_KEYS.get(pile, pile) for pile in (move.source, move.target))
            actions.send_keys(source, Keys.UP * (move.count - 1), target)
        actions.perform()
