"""The times that a replay and a ghost show, and what a win's time went on."""

import itertools
import random
from datetime import timedelta

import pytest
from django.utils import timezone

from snowberry.play.timing import credible_times, split
from tests.support.visitors import winning_line

FORTY_MINUTES = 40 * 60_000


def times_in(player, game):
    return [action["at"] for action in player.read(f"games/{game['id']}/replay/")["actions"]]


@pytest.mark.parametrize("start", ["deal", "start_daily"])
def test_a_win_sent_after_ten_seconds_cannot_show_forty_minutes(owner, clock, start):
    game = getattr(owner, start)()
    line = winning_line(game)
    clock.wait(seconds=10)
    owner.act(game, *line, pace=FORTY_MINUTES // len(line))

    evenly = [10_000 * made // len(line) for made in range(1, len(line) + 1)]
    assert times_in(owner, game) == evenly
    stored = owner.read(f"games/{game['id']}/actions/")["results"]
    assert stored[-1]["at"] == pytest.approx(FORTY_MINUTES, abs=len(line))


def test_a_ghost_ends_no_later_than_its_win_arrived(owner, guest, clock):
    game = owner.deal()
    clock.wait(seconds=10)
    challenge = owner.challenge(owner.win(game, pace=30_000))
    ghost = guest.read(f"challenges/{challenge['id']}/")["ghost"]
    assert (ghost["elapsed_ms"], ghost["home"][-1]) == (10_000, {"at": 10_000, "cards": 52})


def test_a_game_played_offline_keeps_its_own_times(guest):
    began = (timezone.now() - timedelta(hours=3)).isoformat()
    start = {"id": "6f1c0e52-5b0e-4c58-9d55-0d2f6c1f7a10", "deal": "ms-1"}
    game = guest.ok("POST", "games/", start | {"offline": {"account": None, "started_at": began}})
    guest.act(guest.act(game, "1a", "2b", pace=7000), "3c", pace=60_000)
    assert times_in(guest, game) == [7000, 14_000, 74_000]


def test_on_the_servers_clock_a_device_cannot_claim_less_than_was_seen():
    claims = [(1, 9000), (3, 9000), (3, 20_000)]
    assert credible_times(claims, by_server=True) == [
        3000,
        9000,
        20_000,
    ]


@pytest.mark.parametrize("by_server", [False, True])
def test_no_time_goes_back_or_is_later_than_its_arrival(by_server):
    numbers = random.Random(5)
    for _ in range(200):
        claimed, arrived = (
            list(itertools.accumulate(numbers.choices([0, 0, 1, 900, 10**7], k=12))) for _ in "ab"
        )
        times = credible_times(zip(claimed, arrived, strict=True), by_server=by_server)
        assert times == sorted(times)
        assert all(0 <= ms <= seen for ms, seen in zip(times, arrived, strict=True))


@pytest.mark.parametrize(
    ("actions", "seconds", "stretches", "parts"),
    [
        ("1a 2b 3c", [2, 2, 2], [(0, 3, 0)], (6, 0, 0)),
        ("1a 2b 3c", [2, 20, 2], [(0, 3, 0)], (6, 18, 0)),
        ("1a 2b undo 3c 4d", [2, 20, 2, 2, 2], [(0, 5, 1)], (6, 0, 22)),
        ("1a restart 2b", [2, 2, 2], [(0, 3, 1)], (2, 0, 4)),
        ("1a 2b 3c 4d", [2, 2, 20, 2], [(0, 2, 0), (2, 4, 1)], (6, 18, 2)),
        ("1a 2b 3c 4d", [2, 2, 20, 2], [(0, 2, 0), (2, 3, 1), (3, 4, 0)], (6, 0, 20)),
    ],
    ids=["steady", "a pause", "an undo", "a restart", "half a stretch lost", "a move lost"],
)
def test_time_is_split_into_playing_thinking_and_wasted(actions, seconds, stretches, parts):
    times = [1000 * each for each in itertools.accumulate(seconds)]
    log = list(zip(actions.split(), times, strict=True))
    assert split(log, stretches, times[-1]) == tuple(1000 * each for each in parts)


@pytest.mark.parametrize("times", [(0, 0, 0, 0), (7, 1000, 1013, 9001)])
def test_the_split_adds_up_to_the_games_time_whatever_its_log_allows(times):
    log = list(zip(["1a", "undo", "2b", "3c"], times, strict=True))
    parts = split(log, [(0, 4, 2)], FORTY_MINUTES + 1)
    assert sum(parts) == FORTY_MINUTES + 1
    assert min(parts) >= 0
