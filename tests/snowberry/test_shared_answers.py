"""The check for a new service worker, which every page is followed by."""

import asyncio

import pytest

from snowberry.hosting import shared_answers
from snowberry.hosting.shared_answers import SHARED, SharedAnswers
from tests.support.statements import recorded

SCRIPT = "/service-worker.js"


def answers(cache_control, *requests, at_once=False, pause=0):
    """Returns the answer to each request, which says how many the site has made."""
    made = []

    async def site(scope, receive, send):
        made.append(scope)
        count = len(made)
        await asyncio.sleep(0)
        await send({"headers": [(b"Cache-Control", cache_control.encode())]})
        await send({"body": count})

    async def ask(differing):
        usual = {"method": "GET", "path": SCRIPT, "query_string": b"", "headers": []}
        answer = asyncio.Queue()
        await shared(usual | differing, None, answer.put)
        await asyncio.sleep(pause)
        return [answer.get_nowait() for _ in range(2)][-1]["body"]

    async def ask_all():
        if at_once:
            return await asyncio.gather(*map(ask, requests))
        return [await ask(each) for each in requests]

    shared = SharedAnswers(site)
    return asyncio.run(ask_all())


@pytest.fixture
def clock():
    """The real one, which an event loop's timers need."""


@pytest.mark.parametrize("at_once", [False, True])
def test_a_crowd_shares_an_answer_even_while_it_is_being_made(at_once):
    other = {"headers": [(b"cookie", b"sessionid=other")]}
    assert answers(SHARED, {}, other, {}, at_once=at_once) == [1, 1, 1]


def test_an_answer_is_kept_only_for_a_while(monkeypatch):
    monkeypatch.setattr(shared_answers, "KEPT_SECONDS", 0.001)
    assert answers(SHARED, {}, {}, pause=0.002) == [1, 2]


@pytest.mark.parametrize(
    "differing",
    [
        {"method": "POST"},
        {"path": "/daily"},
        {"query_string": b"language=de"},
        {"headers": [(b"host", b"elsewhere.example")]},
        {"headers": [(b"x-forwarded-proto", b"http")]},
    ],
)
def test_a_request_that_could_be_answered_otherwise_reaches_the_site(differing):
    assert answers(SHARED, {}, differing) == [1, 2]


@pytest.mark.parametrize("at_once", [False, True])
def test_an_answer_is_not_shared_unless_it_says_so(at_once):
    assert answers("no-store", {}, {}, at_once=at_once) == [1, 2]


def test_the_script_is_the_same_whoever_asks(owner, guest):
    plain = guest.get(SCRIPT)
    owner.ok("PATCH", "me/", {"language": "de"})
    with recorded() as statements:
        answer = owner.get(SCRIPT, headers={"Accept-Language": "fr"})
    assert (answer.text, answer.cookies, statements) == (plain.text, {}, [])
    assert answer.headers["Cache-Control"] == SHARED


def test_a_private_site_does_not_let_its_script_be_shared(owner, configure):
    configure(members_only=True)
    answer = owner.get(SCRIPT)
    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "no-store")
