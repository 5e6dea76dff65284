"""The check for a new service worker, which every page is followed by."""

import asyncio
import time

import pytest

from snowberry.hosting import shared_answers
from snowberry.hosting.shared_answers import KEPT_SECONDS, SHARED, SharedAnswers
from tests.support.statements import recorded

SCRIPT = "/service-worker.js"


def site_that_counts(cache_control):
    """Returns what asks it for the script. Each answer says how many the site has made."""
    made = []

    async def site(scope, receive, send):
        made.append(scope)
        await send({"headers": [(b"Cache-Control", cache_control.encode())]})
        await send({"body": len(made)})

    def ask(**differing):
        usual = {"method": "GET", "path": SCRIPT, "query_string": b"", "headers": []}
        answer = asyncio.Queue()
        asyncio.run(shared(usual | differing, None, answer.put))
        return [answer.get_nowait() for _ in range(2)][-1]["body"]

    shared = SharedAnswers(site)
    return ask


def test_a_crowd_shares_an_answer_for_some_seconds(monkeypatch):
    ask, now = site_that_counts(SHARED), time.monotonic()
    monkeypatch.setattr(shared_answers.time, "monotonic", lambda: now)
    assert [ask(), ask(headers=[(b"cookie", b"sessionid=other")])] == [1, 1]
    now += KEPT_SECONDS
    assert ask() == 2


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
    ask = site_that_counts(SHARED)
    assert [ask(), ask(**differing)] == [1, 2]


def test_an_answer_is_not_shared_unless_it_says_so():
    ask = site_that_counts("no-store")
    assert [ask(), ask()] == [1, 2]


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
