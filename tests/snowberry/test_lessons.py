import json

import pytest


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
