import json
from datetime import timedelta

import pytest
from django.utils import timezone

from game import Card, Position, parse_line
from snowberry.coach import hints, reviews
from snowberry.coach.models import Question
from snowberry.coach.signals import lines_given
from snowberry.play.models import Game
from solver import Budget


def hint(player, game, **body):
    return player.ok("POST", f"games/{game['id']}/hint/", body)


def ask_review(player, game, **body):
    return player.ok("POST", f"games/{game['id']}/review/", body)


def review(player, game):
    return player.read(f"games/{game['id']}/review/")


@pytest.fixture
def lost(owner, lost_game):
    return owner.act(owner.deal(lost_game["deal"]), *lost_game["moves"])


@pytest.mark.parametrize("deal", ["ms-1", "ms-617", "ms-1941"])
def test_following_hints_wins_without_repeating_a_position(guest, coach_works, deal):
    game, seen = guest.act(guest.deal(deal), "1a"), set()
    while game["status"] != "won":
        assert json.dumps(game["position"]) not in seen
        seen.add(json.dumps(game["position"]))
        hint(guest, game)
        coach_works()
        given = hint(guest, game)
        if given["verdict"] == "lost":
            game = guest.act(game, "undo")
            continue
        assert (given["seq"], given["text"][:9]) == (game["seq"], "Move the ")
        assert Card.parse(given["purpose_card"]).name in given["purpose"]
        game = guest.act(game, given["move"])
    assert game["assisted"]


def test_a_game_won_on_hints_is_not_faulted(guest, coach_works):
    game = guest.deal("ms-41")
    while game["status"] != "won":
        game = guest.act(game, hint(guest, game)["move"])
    ask_review(guest, game)
    coach_works()
    found = review(guest, game)
    assert (found["moments"], found["never_lost"]) == ([], True)
    assert "every move was a hint" in found["summary"]
    assert guest.read("me/coaching/")["reviewed"] == 0


def test_a_hint_notices_a_circle(guest):
    game = guest.act(guest.deal(), "1a", "ab")
    assert hint(guest, game)["purpose"].startswith("Work on ")
    assert hint(guest, guest.act(game, "bc"))["purpose"].startswith("You are going in circles.")


def test_a_hint_leaves_its_line_when_the_player_does(guest):
    game = guest.deal()
    first = hint(guest, game)["move"]
    game = guest.act(game, "8a" if first != "8a" else "7a")
    assert guest.act(game, hint(guest, game)["move"])["seq"] == 2


def test_a_hint_says_when_no_win_is_left(owner, lost):
    given = hint(owner, lost)
    assert (given["verdict"], given["move"], given["text"]) == (
        "lost",
        None,
        "No win is left from here.",
    )


def test_a_hard_position_goes_to_a_worker(guest, coach_works):
    game = guest.deal("ms-11982")
    assert guest.api("POST", f"games/{game['id']}/hint/").status_code == 202
    assert not guest.game(game)["assisted"]
    coach_works()
    assert hint(guest, game)["verdict"] == "lost"


def test_a_hint_for_a_position_that_was_left_is_dropped(guest, coach_works):
    game = guest.deal("ms-11982")
    hint(guest, game)
    guest.act(game, "1a")
    coach_works()
    assert not Question.objects.exists()
    assert not guest.game(game)["assisted"]


def test_a_review_finds_the_losing_move_and_a_way_back(owner, lost, lost_game, coach_works):
    assert ask_review(owner, lost)["status"] == ask_review(owner, lost)["status"] == "pending"
    assert Question.objects.count() == 1
    coach_works()
    found, kept = review(owner, lost), lost_game["last_winnable"]
    assert (found["verdict"], found["proved"], found["last_winnable"]) == ("lost", True, kept)
    assert (found["seq"], found["better_move"]) == (lost["seq"], found["winning_line"][0])
    back = owner.act(lost, *["undo"] * (len(lost["line"]) - kept))
    assert review(owner, lost)["seq"] == lost["seq"]
    assert owner.act(back, *found["winning_line"])["status"] == "won"


def test_the_losing_move_needs_no_worker_and_its_explanation_follows(
    owner, lost, lost_game, coach_works
):
    first = ask_review(owner, lost)
    assert (first["status"], first["verdict"], first["why"]) == ("pending", "lost", None)
    assert (first["proved"], first["losing_seq"]) == (True, lost_game["last_winnable"] + 1)
    assert owner.game(lost)["assisted"]
    coach_works()
    found = ask_review(owner, lost)
    assert (found["status"], found["losing_seq"]) == ("done", first["losing_seq"])
    for card in found["why"]["never_uncovered"]:
        assert Card.parse(card).name in found["why"]["text"]
    assert all(found[part] for part in ("mistake", "lesson", "advice", "steps"))
    assert (found["never_lost"], type(found["accuracy"])) == (False, int)


def test_a_resigned_daily_has_its_whole_review_at_once(owner, lost, coach_works):
    until = timezone.now() + timedelta(hours=1)
    Game.objects.update(kept_secret=True, secret_until=until)
    owner.resign(lost)
    ask_review(owner, lost)
    coach_works()
    found = review(owner, lost)
    assert all(found[part] for part in ("why", "winning_line", "better_move", "advice", "steps"))
    assert owner.read("me/coaching/")["commonest"]["mistake"] == found["mistake"]


def test_a_game_resigned_while_it_could_be_won_is_shown_the_win_and_its_aim(guest, coach_works):
    game = guest.act(guest.deal(), "1a")
    guest.resign(game)
    ask_review(guest, game)
    coach_works()
    found = review(guest, game)
    assert found["summary"] == "You could still have won when this game ended."
    assert found["advice"].startswith("Aim at ")
    assert found["advice"].endswith(f" The whole win takes {len(found['winning_line'])} moves.")
    position = Position.from_json(game["position"])
    line = parse_line(" ".join(found["winning_line"]))
    assert position.after(line).is_won
    assert position.cards_moved(line[0])[0].name in found["steps"][0]


def test_a_game_that_can_still_be_won_is_told_so(guest, coach_works):
    game = guest.act(guest.deal(), "1a")
    ask_review(guest, game)
    coach_works()
    found = review(guest, game)
    assert (found["verdict"], found["last_winnable"], found["better_move"]) == ("winnable", 1, None)
    position = Position.from_json(game["position"])
    assert position.after(parse_line(" ".join(found["winning_line"]))).is_won


def test_only_a_review_of_the_last_position_says_how_the_game_ended(guest, coach_works):
    for onward, is_told in (([], True), (["2b"], False)):
        game = guest.act(guest.deal(), "1a")
        ask_review(guest, game)
        coach_works()
        if onward:
            guest.act(game, *onward)
        guest.resign(game)
        assert ("when this game ended" in review(guest, game)["summary"]) == is_told


def test_a_review_after_the_win_does_not_assist(guest, coach_works):
    game = guest.win(guest.deal())
    ask_review(guest, game)
    coach_works()
    found = review(guest, game)
    assert (found["verdict"], found["needed"][-1]) == ("winnable", 0)
    assert len(found["needed"]) == game["seq"] + 1
    assert not guest.game(game)["assisted"]
    assert guest.refused("POST", f"games/{game['id']}/hint/") == (409, "game_won")


def test_a_review_that_keeps_failing_ends_as_not_known_until_it_is_asked_again(
    owner, lost, coach_works, clock, monkeypatch
):
    ask_review(owner, lost)
    with monkeypatch.context() as patch:
        patch.setattr(reviews, "work_out", lambda *_: 1 / 0)
        while review(owner, lost)["status"] == "pending":
            clock.wait(minutes=1)
            coach_works()
    assert ask_review(owner, lost)["verdict"] == review(owner, lost)["verdict"] == "unknown"
    clock.wait(minutes=1)
    assert ask_review(owner, lost)["status"] == "pending"
    coach_works()
    assert review(owner, lost)["verdict"] == "lost"


@pytest.mark.parametrize("route", ["hint", "review"])
@pytest.mark.parametrize("copy", ["practice", "second game", "fewer cells"])
def test_help_on_a_copy_marks_the_original(owner, stranger, coach_works, route, copy):
    won, other_deal, theirs = owner.win(owner.deal()), owner.deal("2"), stranger.deal()
    original = owner.act(owner.deal(), "1a")
    path, body = {
        "practice": (f"games/{original['id']}/practice/", {"seq": 1}),
        "second game": ("games/", {"deal": "ms-1"}),
        "fewer cells": ("games/", {"deal": "ms-1", "cells": 3}),
    }[copy]
    owner.ok("POST", f"games/{owner.ok('POST', path, body)['id']}/{route}/")
    coach_works()
    assert owner.game(original)["assisted"]
    untouched = [owner.game(won), owner.game(other_deal), stranger.game(theirs)]
    assert not any(game["assisted"] for game in untouched)


def test_a_stored_review_marks_a_later_game_of_its_deal_and_can_warn_first(owner, coach_works):
    won = owner.win(owner.deal())
    ask_review(owner, won, warn=True)
    coach_works()
    again = owner.act(owner.deal(), "1a")
    path = f"games/{won['id']}/review/"
    assert owner.refused("POST", path, {"warn": True}) == (409, "would_assist")
    assert not owner.game(again)["assisted"]
    ask_review(owner, won, warn=True, accept_assisted=True)
    assert owner.game(again)["assisted"]


@pytest.mark.parametrize("route", ["hint", "review"])
def test_help_in_a_daily_needs_consent_and_leaves_the_ranking(owner, coach_works, clock, route):
    game = owner.start_daily()
    path = f"games/{game['id']}/{route}/"
    assert owner.refused("POST", path) == (409, "would_assist")
    owner.api("GET", path)
    assert owner.game(game) == game
    owner.ok("POST", path, {"accept_assisted": True})
    coach_works()
    clock.wait(minutes=2)
    assert owner.win(game)["standing"] == "assisted"
    assert owner.read("daily/today/leaderboard/")["results"] == []
    assert owner.read("daily/today/")["streak"]["current"] == 1


def test_an_unknown_answer_does_not_assist_and_tells_nothing(owner, coach_works, monkeypatch):
    monkeypatch.setattr(hints, "IN_THE_REQUEST", Budget(nodes=1))
    monkeypatch.setattr(hints, "AT_FIRST", Budget(nodes=1))
    monkeypatch.setattr(hints, "IN_A_WORKER", Budget(nodes=1))
    monkeypatch.setattr(reviews, "IN_THE_REQUEST", Budget(nodes=1))
    real = reviews.review
    monkeypatch.setattr(reviews, "review", lambda *given: real(*given, Budget(nodes=1)))
    game = owner.start_daily()
    hint(owner, game, accept_assisted=True)
    ask_review(owner, game, accept_assisted=True)
    coach_works()
    assert "cannot tell" in hint(owner, game, accept_assisted=True)["text"]
    found = review(owner, game)
    assert (found["verdict"], found["needed"], found["par"]) == ("unknown", [], None)
    assert not owner.game(game)["assisted"]


def test_every_line_in_a_review_is_told_of_whole_from_the_deal(owner, coach_works):
    given = []

    def hear(lines, **_):
        given.extend(lines)

    game = owner.win(owner.act(owner.deal(), "1a", "undo", "2a", "ab", "ba"))
    lines_given.connect(hear)
    ask_review(owner, game)
    coach_works()
    lines_given.disconnect(hear)
    start = Position.from_json(game["start"]).settled()
    assert len(given) == sum(bool(each["line"]) for each in review(owner, game)["moments"]) > 1
    assert all(start.after(parse_line(line)).is_won for line in given)
