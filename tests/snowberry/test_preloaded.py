"""The answers that come with a page, and what a crowd shares."""

import json
import re

import pytest
from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext

from snowberry.platform.api import rates


def preloaded(player, page):
    (text,) = re.findall(r'<script id="preloaded"[^>]*>(.*?)</script>', player.get(page).text)
    return {path: json.loads(answer) for path, answer in json.loads(text)["answers"].items()}


@pytest.mark.parametrize("page", ["/", "/daily"])
def test_a_page_carries_just_what_asking_would_give(page, owner, stranger, guest, win_daily):
    win_daily(owner)
    assert preloaded(guest, page) == {}
    guest.deal("1")
    counts = []
    for player in (stranger, guest, owner):
        answers = preloaded(player, page)
        assert answers == {path: player.get(path).json() for path in answers}
        counts.append(len(answers))
    assert counts == ([3, 2, 1] if page == "/daily" else [1, 1, 1])


def test_a_name_in_a_preloaded_answer_stays_text(owner):
    owner.found_league(name="</script><b>")
    (glance,) = preloaded(owner, "/").values()
    assert glance["leagues"][0]["name"] == "</script><b>"


def test_past_its_rate_home_carries_nothing_and_still_opens(owner, monkeypatch):
    monkeypatch.setattr(rates, "GLANCES", rates.GLANCES._replace(per_player=1))
    assert preloaded(owner, "/")
    assert preloaded(owner, "/") == {}


def test_a_crowd_shares_one_board_for_a_few_seconds(owner, stranger, account, win_daily):
    def board_and_queries():
        with CaptureQueriesContext(connection) as queries:
            _, board, _ = preloaded(stranger, "/daily").values()
        return len(board["results"]), "rankings_score" in str(list(queries))

    win_daily(owner)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("snowberry.daily.crowd.CROWD", 0)
        assert board_and_queries() == (1, True)
        assert board_and_queries() == (1, False)
        win_daily(account("third"))
        assert board_and_queries() == (2, True)
    caches["process"].clear()
    assert board_and_queries() == board_and_queries() == (2, True)


def test_the_csrf_cookie_is_set_when_it_is_missing_and_renewed_with_the_session(owner, clock):
    owner.get("/")
    assert "csrftoken" not in owner.get("/").cookies
    clock.wait(days=7)
    assert {"csrftoken", "sessionid"} <= set(owner.get("/").cookies)
    del owner.cookies["csrftoken"]
    assert set(owner.get("/").cookies) == {"csrftoken"}
