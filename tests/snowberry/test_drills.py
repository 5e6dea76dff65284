"""A player's own mistakes, from the game that they were made in until they are learned."""

import json
from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from game import Deal, Position, parse_line
from snowberry.play.models import Game
from snowberry.puzzles import drills
from snowberry.puzzles.models import Drill, PuzzleAttempt
from tests.support.visitors import PASSWORD

DEAL, GOOD, LOSING = "694108424", ["86", "1b", "73", "5c", "5d", "35"], "8a"
POSITION = Deal.parse(DEAL).layout().settled().after(parse_line(" ".join(GOOD)))


@pytest.fixture
def look(clock, workers):
    def at_the_games():
        clock.wait(minutes=1)
        workers("puzzles.find")

    return at_the_games


@pytest.fixture
def lose(look):
    def and_leave(player):
        game = player.act(player.deal(DEAL), *GOOD, LOSING)
        player.deal()
        look()
        return game

    return and_leave


def counts(player):
    found = player.read("me/puzzles/")["drills"]
    return found["due"], found["waiting"], found["learned"]


def drill(player, solves=True, pace=1000):
    attempt = player.ok("POST", "puzzles/drills/")
    value = Drill.objects.get().value
    line = value.solution[: list(map(value.is_at_goal, POSITION.trail(value.solution))).index(True)]
    player.act(attempt["game"], *(map(str, line) if solves else [LOSING]), pace=pace)
    return player.read(f"puzzles/attempts/{attempt['id']}/")


def days_until_due(attempt):
    due_at = attempt["drill"]["due_at"]
    return due_at and (datetime.fromisoformat(due_at) - timezone.now()) / timedelta(days=1)


def test_a_lost_game_comes_back_a_day_later_to_its_player_alone(owner, stranger, lose, clock):
    game = lose(owner)
    assert counts(owner) == (0, 1, 0)
    assert owner.refused("POST", "puzzles/drills/") == (409, "no_drill_due")
    clock.wait(days=1)
    assert (counts(owner), counts(stranger)) == ((1, 0, 0), (0, 0, 0))
    assert stranger.refused("POST", "puzzles/drills/") == (409, "no_drill_due")

    first, second = (owner.api("POST", "puzzles/drills/") for _ in range(2))
    assert (first.status_code, second.status_code, first.json()) == (201, 200, second.json())
    attempt = first.json()
    assert Position.from_json(attempt["game"]["start"]) == POSITION
    assert (attempt["drill"]["source"], attempt["drill"]["seq"]) == (game["id"], len(GOOD) + 1)
    assert owner.game(game)["assisted"]


def test_a_game_that_is_closed_with_no_move_left_gives_one(owner, look, clock):
    game = owner.act(owner.deal(DEAL), *GOOD, LOSING)
    assert Position.from_json(game["position"]).is_stuck
    look()
    assert counts(owner) == (0, 1, 0)
    clock.wait(days=1)
    assert (counts(owner), owner.read("me/glance/")["drills_due"]) == ((1, 0, 0), 1)
    assert owner.game(game)["status"] == "playing"

    owner.act(game, "undo")
    assert counts(owner) == (0, 1, 0)


@pytest.mark.parametrize("question", ["hint", "review"])
def test_so_does_one_closed_when_the_coach_says_that_no_win_is_left(owner, look, clock, question):
    game = owner.act(owner.deal("678178027"), "8b", "47", "2d", "2c")
    assert not Position.from_json(game["position"]).is_stuck
    assert owner.ok("POST", f"games/{game['id']}/{question}/")["verdict"] == "lost"
    look()
    clock.wait(days=1)
    assert counts(owner) == (1, 0, 0)


def test_a_game_that_goes_back_from_a_dead_end_is_looked_at_when_it_ends(owner, look):
    game = owner.act(owner.act(owner.deal(DEAL), *GOOD, LOSING), "restart")
    look()
    assert counts(owner) == (0, 0, 0)
    owner.win(game)
    look()
    assert counts(owner) == (0, 1, 0)


def test_a_losing_move_that_was_undone_counts_once_however_often_it_is_made(owner, look, lose):
    owner.win(owner.act(owner.deal(DEAL), *GOOD, LOSING, "undo", LOSING, "restart"))
    look()
    assert Position.from_json(Drill.objects.get().board) == POSITION
    lose(owner)
    assert counts(owner) == (0, 1, 0)


def test_a_clean_win_a_game_left_winnable_and_a_lost_deal_make_none(owner, look):
    owner.win(owner.deal())
    assert not drills.find.waiting.exists()
    for deal, line in [(DEAL, [*GOOD, "undo"]), ("ms-11982", ["1a", "2b"]), ("1", [])]:
        owner.act(owner.deal(deal), *line)
    look()
    assert (drills.find.waiting.count(), counts(owner)) == (0, (0, 0, 0))


@pytest.mark.parametrize(
    ("tries", "pace", "intervals"),
    [
        ([True, True, True], 1000, [3, 9, None]),
        ([True, False, True, True, True], 1000, [3, 1, 3, 9, None]),
        ([True] * 5, 61_000, [3, 9, 27, 81, None]),
    ],
)
def test_intervals_grow_until_it_is_solved_with_ease(owner, lose, clock, tries, pace, intervals):
    lose(owner)
    days = [1]
    for solves in tries:
        clock.wait(days=days[-1])
        attempt = drill(owner, solves, pace)
        assert attempt["result"] == ("solved" if solves else "failed")
        days.append(days_until_due(attempt))
    assert days[1:] == intervals
    record = owner.read("me/puzzles/")
    assert (counts(owner), record["rating"], record["tried"]) == ((0, 0, 1), None, 0)


def test_a_missed_drill_is_explained_and_its_retry_leaves_the_schedule(owner, lose, clock):
    lose(owner)
    clock.wait(days=1)
    failed = drill(owner, solves=False)
    path = f"puzzles/attempts/{failed['id']}/"
    told, retry = owner.read(f"{path}explanation/"), owner.ok("POST", f"{path}retry/")
    assert told["why"]["positions"]
    owner.act(retry["game"], *told["solution"])
    retry = owner.read(f"puzzles/attempts/{retry['id']}/")
    assert (retry["result"], retry["drill"]) == ("solved", failed["drill"])


def test_one_waits_while_its_game_is_resumed_and_so_does_not_mark_it(owner, lose, clock):
    game = lose(owner)
    clock.wait(days=1)
    owner.act(owner.game(game), "undo")
    assert (counts(owner), owner.read("me/glance/")["drills_due"]) == ((0, 1, 0), 0)
    assert owner.refused("POST", "puzzles/drills/") == (409, "no_drill_due")
    assert not owner.win(owner.act(owner.game(game), "restart"))["assisted"]
    assert counts(owner) == (1, 0, 0)


def test_nothing_tells_of_one_while_its_deal_is_secret(owner, lose, clock):
    game = lose(owner)
    Game.objects.filter(pk=game["id"]).update(
        kept_secret=True, secret_until=timezone.now() + timedelta(days=3)
    )
    clock.wait(days=2)
    assert counts(owner) == (0, 0, 0)
    assert owner.refused("POST", "puzzles/drills/") == (409, "no_drill_due")
    assert json.loads(owner.api("GET", "me/games.json").text)["drills"] == []
    clock.wait(days=2)
    assert counts(owner) == (1, 0, 0)


def test_they_follow_a_guest_are_in_the_download_and_go_with_the_account(owner, guest, lose, clock):
    for player in (owner, guest):
        lose(player)
    clock.wait(days=1)
    guest.ok("POST", "puzzles/drills/")
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    (saved,) = json.loads(owner.api("GET", "me/games.json").text)["drills"]
    assert (saved["position"], PuzzleAttempt.objects.count()) == (POSITION.to_json(), 1)
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert (Drill.objects.count(), PuzzleAttempt.objects.count()) == (0, 0)
