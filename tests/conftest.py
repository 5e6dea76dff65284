import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support import clock, proxies, stores
from tests.support.browsers import chromium_path
from tests.support.sites import EmbeddedSite, ServiceSite, Site

clock.keep_to_clear_hours()
Site.django_settings = "tests.support.thrifty"
Site.starts_migrated = True

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

NEEDS = {
    "stores": (stores.are_installed, "PostgreSQL or Redis is not installed."),
    "compose": (lambda: shutil.which("docker-compose"), "docker-compose is not installed."),
    "proxies": (proxies.are_installed, "Caddy or nginx is not installed."),
    "systemd": (lambda: shutil.which("systemd-analyze"), "systemd is not installed."),
    "browser": (chromium_path, "Chromium is not installed."),
    "firefox": (
        lambda: shutil.which("firefox-esr") and shutil.which("geckodriver"),
        "firefox-esr or geckodriver is not installed.",
    ),
    "webkit": (
        lambda: shutil.which("WebKitWebDriver") and shutil.which("Xvfb"),
        "WebKitWebDriver or Xvfb is not installed.",
    ),
}


def pytest_runtest_setup(item):
    for marker, (is_there, reason) in NEEDS.items():
        if item.get_closest_marker(marker) and not is_there():
            (pytest.fail if os.environ.get("TEST_NO_SKIPS") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def cases():
    def read(name):
        text = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text()
        return [json.loads(line) for line in text.splitlines()]

    return read


@pytest.fixture(scope="session")
def lost_game(cases):
    """One that was lost some way in, and played on for a few moves after."""
    game = next(
        case
        for case in cases("lost-games")
        if case["last_winnable"] and 5 < case["last_winnable"] < len(case["moves"].split()) - 2
    )
    return game | {"moves": game["moves"].split()}


@pytest.fixture(scope="session")
def embedded(tmp_path_factory):
    with EmbeddedSite(tmp_path_factory.mktemp("embedded")) as site:
        yield site


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    with ServiceSite(tmp_path_factory.mktemp("service"), SNOWBERRY_METRICS_TOKEN="sesame") as site:
        yield site


@pytest.fixture(params=["embedded", pytest.param("service", marks=pytest.mark.stores)])
def site(request):
    """A running service, in each mode."""
    return request.getfixturevalue(request.param)
