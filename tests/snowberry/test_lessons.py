import json

import pytest

from snowberry.platform.api import rates


def record(player, **done):
    return player.ok("PATCH", "me/", {"lessons": done})["lessons"]


def test_progress_from_two_devices_merges_and_never_falls(owner, stranger):
    record(owner, building=3, cells=1)
    both = {"building": 3, "cells": 2, "aces": 1}
    for _ in range(2):
        assert record(owner, building=1, cells=2, aces=1, runs=0) == both
    assert owner.read("me/")["lessons"] == both
    assert json.loads(owner.api("GET", "me/games.json").text)["player"]["lessons"] == both
    assert stranger.read("me/")["lessons"] == {}


@pytest.mark.parametrize(
    "more", [{"another": 1}, {"lesson-1": -1}, {"lesson-1": 100}, {"lesson-1": "2"}, {"<b>": 0}]
)
def test_progress_is_small_and_a_refusal_loses_none(owner, more):
    kept = record(owner, **{f"lesson-{n}": 1 for n in range(50)})
    assert owner.refused("PATCH", "me/", {"lessons": more}) == (400, "invalid")
    assert owner.read("me/")["lessons"] == kept


def test_a_guests_progress_is_in_their_download_and_joins_the_accounts(owner, guest):
    assert guest.refused("PATCH", "me/", {"lessons": {"cells": 1}}) == (403, "account_required")
    guest.deal()
    done = record(guest, building=1, cells=2)
    assert json.loads(guest.api("GET", "me/games.json").text)["player"]["lessons"] == done
    more = {"lessons": {"aces": 1}, "hidden": True}
    assert guest.refused("PATCH", "me/", more) == (403, "account_required")

    record(owner, building=3)
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert owner.read("me/")["lessons"] == {"building": 3, "cells": 2}


def test_changes_have_a_rate(owner):
    for _ in range(rates.SETTINGS.per_player):
        record(owner, cells=1)
    assert owner.refused("PATCH", "me/", {"lessons": {"cells": 2}}) == (429, "throttled")
