"""The apps through their routes, in this process, with the clock in the test's hands."""

import math
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import httpx
import pytest
import time_machine
from django.core.cache import caches
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from django.utils import translation

from game import Deal
from snowberry.platform.jobs import running
from snowberry.players.models import Player
from tests.support import sockets
from tests.support.visitors import Visitor, winning_line

NOON = datetime(2027, 3, 24, 12, tzinfo=UTC)  # A Wednesday.


class Clock:
    def __init__(self, traveller):
        self._traveller = traveller

    def wait(self, **span):
        self._traveller.shift(timedelta(**span))

    def set(self, moment):
        self._traveller.move_to(datetime.fromisoformat(moment).replace(tzinfo=UTC))


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(NOON, tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    """The check for copies stays on, without the long searches for what the command prints."""
    for budget in ("AT_FIRST", "AT_LENGTH"):
        monkeypatch.setattr(f"snowberry.moderation.copies.checking.{budget}", 10_000)


@pytest.fixture(autouse=True)
def _in_english():
    """Requests run in the test's own thread, which keeps the last one's language."""
    translation.deactivate()


@pytest.fixture(scope="session")
def application():
    # A request must not close the connection that holds the test's transaction.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    return get_wsgi_application()


@pytest.fixture
def visitor(db, application, monkeypatch):
    for cache in caches.all():
        cache.clear()
    monkeypatch.setattr("snowberry.daily.schedule._settled", {})

    def arrive(address="198.51.100.1"):
        transport = httpx.WSGITransport(app=application, remote_addr=address)
        return Visitor("http://localhost", transport=transport)

    return arrive


@pytest.fixture
def guest(visitor):
    return visitor()


@pytest.fixture
def account(visitor):
    return lambda name, **fields: visitor().sign_up(name, **fields)


@pytest.fixture
def owner(account):
    return account("owner")


@pytest.fixture
def stranger(account):
    return account("stranger")


@pytest.fixture
def admin(account):
    browser = account("keeper")
    Player.objects.filter(username="keeper").update(is_staff=True, is_superuser=True)
    return browser


@pytest.fixture
def watch(monkeypatch):
    """Opens a visitor's socket. The test needs `django_db(transaction=True)`."""
    with sockets.served(monkeypatch) as open_socket:
        yield open_socket


@pytest.fixture
def configure(settings):
    """Changes what the host has set."""

    def change(**values):
        settings.SNOWBERRY = replace(settings.SNOWBERRY, **values)

    return change


@pytest.fixture
def unthrottled(configure):
    configure(throttle=False)


@pytest.fixture
def win_daily(clock):
    def win(player, seconds=100, detours=0, moves=0):
        """Each win has its own length, unless detours bring it up to `moves`."""
        game = player.start_daily()
        if detours := max(detours, moves - len(winning_line(game))):
            game = player.act(game, *["1a", "undo"] * detours)
        clock.wait(seconds=seconds)
        return player.win(game)

    return win


@pytest.fixture
def workers():
    """Runs one piece of each job that is due, as the workers of a real server would.

    `name` is a part of the jobs' names. Without one, the periodic jobs are left out.
    """

    def work(name=""):
        wanted = [key for key, job in running.declared().items() if name or not job.every]
        due = running.due().filter(name__contains=name, name__in=wanted).order_by("pk")
        done = []
        while job := due.exclude(pk__in=done).first():
            done.append(job.pk)
            running.run(job)

    return work


@pytest.fixture
def mails(configure, workers, mailoutbox):
    """Turns mail on. Calling it sends what waits, and returns Django's outbox."""
    configure(email_url="filemail://")
    return lambda: workers("send_mail") or mailoutbox


@pytest.fixture
def coach_works(workers):
    return lambda: workers("coach")


@pytest.fixture
def seeded_deals(monkeypatch):
    numbers = random.Random(17)
    monkeypatch.setattr(
        "snowberry.deals.drawing._any_deal", lambda: Deal(numbers.randrange(10**8, 10**9))
    )
    monkeypatch.setattr("snowberry.races.drawing.SECONDS_FOR_A_LEVEL", math.inf)
