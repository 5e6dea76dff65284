"""The health page and the log say what is wrong, and a stranger cannot make them say more."""

import asyncio
import logging
import shutil
from types import SimpleNamespace

import httpx
import pytest
from django.core.wsgi import get_wsgi_application
from django.utils import timezone

from snowberry.celery import BACKGROUND, COACH
from snowberry.club import health
from snowberry.entry.models.mail import Mail
from snowberry.hosting import proxies
from snowberry.hosting.logs import ShortenUnknownHosts
from snowberry.hosting.proxies import Fault
from snowberry.platform.jobs import Lane, heartbeats
from snowberry.platform.models import Job

PAGE = "/host/health/"
PUBLIC = "https://cards.example.org"
SOUND = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "198.51.100.7"}


@pytest.fixture
def _cache_on_the_moved_clock(settings):
    """Redis expires a key by its own clock."""
    settings.CACHES = settings.CACHES | {"default": settings.CACHES["process"]}


def finding(topic):
    return next(each for each in health.findings() if each.topic == topic)


def test_the_page_is_the_hosts_alone(admin, owner, guest):
    assert [each.get(PAGE).status_code for each in (admin, owner, guest)] == [200, 403, 302]


@pytest.mark.usefixtures("_cache_on_the_moved_clock")
def test_without_workers_the_site_is_ready_but_not_well(admin, clock):
    for queue in (COACH, BACKGROUND):
        heartbeats.beat(queue)
    assert admin.get("/healthz?workers").json() == {"status": "ok"}
    clock.wait(seconds=heartbeats.SILENT_SECONDS + 1)
    heartbeats.beat(BACKGROUND)
    ready = admin.get("/healthz")
    assert (ready.status_code, ready.json()["status"]) == (200, "degraded")
    assert admin.get("/healthz?workers").status_code == 503
    page = admin.get(PAGE).text
    assert ("No worker is answering" in page, "No worker is settling" in page) == (True, False)


@pytest.mark.parametrize(("lane", "is_well"), [(Lane.STOCK, True), (Lane.RESULTS, False)])
def test_only_hints_and_results_can_be_late(guest, clock, lane, is_well):
    Job.objects.all().delete()
    Job.objects.create(name="some.work", lane=lane, due_at=timezone.now())
    clock.wait(minutes=10)
    assert finding("jobs").is_well == is_well


def test_a_disk_that_is_nearly_full_comes_first(guest, monkeypatch):
    for queue in (COACH, BACKGROUND):
        heartbeats.beat(queue)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=300_000_000))
    assert "Make room" in health.findings()[0].text


def test_failed_mail_is_an_alarm_until_another_goes(admin, configure, clock):
    def mail(**fields):
        Mail.objects.create(tried_at=timezone.now(), expires_at=timezone.now(), **fields)
        clock.wait(minutes=1)

    configure(email_url="smtp://127.0.0.1:1")
    mail(state=Mail.State.FAILED, error="535 <b>no</b>")
    assert "535 &lt;b&gt;no" in admin.get(PAGE).text
    assert not finding("mail").is_well
    mail(state=Mail.State.SENT)
    assert finding("mail").is_well


@pytest.mark.parametrize(
    ("site", "headers", "faults"),
    [
        ({}, {}, []),
        ({}, SOUND, [Fault.URL]),
        ({}, {"Origin": PUBLIC}, [Fault.URL]),
        ({}, {"Origin": PUBLIC, "Sec-Fetch-Site": "cross-site"}, []),
        ({}, {"Origin": "http://localhost"}, []),
        ({}, {"Origin": "null"}, []),
        ({"url": "http://cards.example.org", "proxies": 1}, SOUND, [Fault.URL]),
        ({"url": "http://cards.example.org"}, {"X-Forwarded-For": "10.0.0.1"}, [Fault.UNCOUNTED]),
        ({"url": PUBLIC, "proxies": 1}, SOUND, []),
        ({"url": PUBLIC, "proxies": 1}, {"X-Forwarded-For": "10.0.0.1"}, [Fault.PROTO]),
        ({"url": PUBLIC, "proxies": 1}, {"X-Forwarded-Proto": "https"}, [Fault.FOR]),
        ({"url": PUBLIC, "proxies": 2}, SOUND, [Fault.FOR]),
        ({}, {"Snowberry-Polling": "1"}, [Fault.SOCKETS]),
    ],
)
def test_each_fault_of_a_proxy_is_logged_once(
    guest, configure, caplog, clock, site, headers, faults
):
    configure(**site)
    for _ in range(3):
        guest.get("/api/v1/me/", headers=headers)
        clock.wait(minutes=1)
    assert proxies.recent_faults() == faults
    assert caplog.messages == [str(fault.value) for fault in faults]


@pytest.mark.usefixtures("_cache_on_the_moved_clock")
def test_a_forged_header_leaves_no_text_and_no_lasting_alarm(admin, guest, clock):
    guest.get("/", headers={"X-Forwarded-For": "ring 555 0100"})
    page = admin.get(PAGE).text
    assert ("SNOWBERRY_URL" in page, "555 0100" in page) == (True, False)
    clock.wait(seconds=proxies.REMEMBERED_SECONDS + 1)
    assert "SNOWBERRY_URL" not in admin.get(PAGE).text


def test_neither_the_internet_nor_a_health_check_is_taken_for_a_proxy(visitor, configure):
    visitor("11.22.33.44").get("/", headers=SOUND)  # The address is only a label in this process.
    checker = visitor()
    configure(url=PUBLIC, proxies=1)
    checker.get("/healthz")
    assert proxies.recent_faults() == []


def test_a_handshake_that_lost_its_upgrade_is_a_fault_until_a_socket_opens(guest, clock):
    guest.get("/ws/v1/inbox/")
    assert proxies.recent_faults() == [Fault.SOCKETS]
    clock.wait(minutes=1)
    scope = {"type": "websocket"}
    asyncio.run(proxies.watch_sockets(lambda *_: asyncio.sleep(0))(scope, None, None))
    clock.wait(minutes=1)
    guest.get("/api/v1/me/", headers={"Snowberry-Polling": "1"})
    assert proxies.recent_faults() == []


def test_a_redirect_that_would_never_end_becomes_an_explanation(guest, configure, settings):
    configure(url=PUBLIC, proxies=1)
    settings.SECURE_SSL_REDIRECT = True
    site = get_wsgi_application()

    def proxy(environ, start_response):
        return site(environ | {"wsgi.url_scheme": "http"}, start_response)

    with httpx.Client(transport=httpx.WSGITransport(proxy), follow_redirects=True) as browser:
        answer = browser.get("https://localhost/")
    assert (answer.status_code, "X-Forwarded-Proto" in answer.text) == (400, True)


def test_a_player_at_an_unknown_address_is_not_told_to_reload(guest):
    guest.headers["Origin"] = PUBLIC
    for answer in (guest.api("POST", "games/", {"deal": "1"}), guest.form("/accounts/login/")):
        assert (answer.status_code, "SNOWBERRY_URL" in answer.text) == (403, True)


def test_unknown_hosts_are_one_line_without_the_senders_text():
    fields = {"name": "django.security.DisallowedHost", "msg": "Invalid: %s", "args": ("spam",)}
    records = [logging.makeLogRecord(fields) for _ in range(3)]
    (line,) = (each.getMessage() for each in filter(ShortenUnknownHosts().filter, records))
    assert ("SNOWBERRY_URL" in line, "spam" in line) == (True, False)
