"""Analysing any position, and what that must not give away or use up."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from game import Deal, Position, format_board, parse_line
from snowberry.analysis import actions, judging, waiting
from snowberry.analysis.models import HardPosition
from snowberry.coach.models import Question
from snowberry.deals import models as deals
from snowberry.games import practice
from snowberry.platform.models import Job
from snowberry.play.models import Game
from snowberry.players.models import Player
from solver import Budget, solve
from solver.analysis.choices import choices
from tests.support.visitors import winning_line

FIRST = Deal.parse("ms-1").layout()
ROUTES = ("analysis/", "analysis/reading/", "games/")


def analyse(player, **body):
    return player.ok("POST", "analysis/", body)


def board_of(game):
    return {"board": format_board(Position.from_json(game["position"]))}


@pytest.fixture
def all_hard(monkeypatch):
    monkeypatch.setattr(actions, "IN_THE_REQUEST", judging.Effort(Budget(nodes=0), 1))


def test_a_visitor_gets_a_win_and_leaves_nothing_behind(guest):
    answer = analyse(guest, deal="ms-1", cells=3, line=["6a"])
    start = deals.layout_of(Deal.parse("ms-1"), 3).settled()
    assert start.after(parse_line(" ".join(["6a", *answer["line"]]))).is_won
    assert not any(model.objects.exists() for model in (Player, deals.Deal, HardPosition, Job))


def test_every_move_is_marked_as_the_solver_finds_it(guest, lost_game):
    moves, deal = lost_game["moves"], lost_game["deal"]
    line = moves[: lost_game["last_winnable"]]
    position = Deal.parse(deal).layout().settled().after(parse_line(" ".join(line)))
    answer = analyse(guest, deal=deal, line=line, every_move=True)
    assert len(answer["moves"]) == len(choices(position))
    assert {each["verdict"] for each in answer["moves"]} == {"winnable", "lost"}
    for each in answer["moves"]:
        after = position.after(parse_line(each["move"]))
        assert each["verdict"] == solve(after).verdict
        assert after.after(parse_line(" ".join(each["line"]))).is_won == (each["verdict"] != "lost")
    needed = [len(each["line"]) for each in answer["moves"] if each["verdict"] != "lost"]
    assert len(answer["line"]) == 1 + min(needed)


def test_marking_every_move_changes_the_win_only_for_a_shorter_one(guest):
    before, after = (analyse(guest, deal="1", every_move=each)["line"] for each in (False, True))
    assert after == before or len(after) < len(before)


def test_a_loss_is_explained(guest, workers):
    assert guest.api("POST", "analysis/", {"deal": "ms-11982"}).status_code == 202
    workers()
    answer = analyse(guest, deal="ms-11982")
    assert answer["verdict"] == "lost"
    assert answer["why"]["text"].startswith("Whatever is played, ")


def test_a_reading_tells_its_assumption_and_can_be_overruled(guest):
    text = " ".join(str(card) for column in FIRST.columns for card in column)
    dealt, by_column = (
        guest.ok("POST", "analysis/reading/", {"board": text, "layout": layout})
        for layout in (None, "columns")
    )
    assert (dealt["assumptions"], by_column["assumptions"]) == (["dealing_order"], [])
    assert dealt["start"] != by_column["start"] == FIRST.to_json()


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ({"board": format_board(FIRST).replace("JD", "KD")}, "bad_board", "Line 3: KD (king of"),
        ({"board": format_board(Position(((),) * 8, home=(13,) * 4))}, "bad_board", "already won"),
        ({"deal": "0"}, "bad_deal", "no deal 0"),
        ({"deal": "ms-1", "line": ["1h"]}, "illegal_move", "must go home before"),
        ({"deal": "ms-1", "line": solve(FIRST).notation.split()}, "bad_board", "already won"),
        ({}, "invalid", "a deal or a board"),
    ],
)
def test_bad_input_is_refused_with_its_cause(guest, body, code, words):
    answer = guest.api("POST", "analysis/", body).json()
    assert (answer["code"], words in answer["detail"]) == (code, True), answer


def test_the_open_daily_is_refused_by_its_cards_and_by_its_number(owner, guest):
    daily = owner.start_daily()
    daily = owner.act(daily, *winning_line(daily)[:3])
    for route in ROUTES:
        for body in (board_of(daily), {"deal": Game.objects.get().deal_id}):
            assert guest.refused("POST", route, body) == (409, "deal_reserved")


@pytest.mark.parametrize("moves_left", [None, 6])
def test_a_secret_game_is_refused_to_its_own_player_until_it_is_open(
    owner, stranger, clock, moves_left
):
    game = owner.deal()
    game = owner.act(game, *winning_line(game)[: -moves_left if moves_left else 2])
    Game.objects.update(kept_secret=True, secret_until=timezone.now() + timedelta(hours=1))
    for route in ROUTES:
        assert owner.refused("POST", route, board_of(game)) == (409, "deal_reserved")
        stranger.ok("POST", route, board_of(game))
    clock.wait(hours=1)
    owner.ok("POST", "analysis/reading/", board_of(game))


def test_analysing_ones_own_game_needs_consent_and_marks_it(owner):
    left, game = owner.act(owner.deal("ms-2"), "1a"), owner.act(owner.deal(), "6a", "6b")
    analyse(owner, deal="ms-3")
    assert owner.refused("POST", "analysis/", {"board": "Game #2"}) == (409, "would_assist")
    for own, body in [(game, board_of(game)), (left, {"deal": "ms-2"})]:
        assert owner.refused("POST", "analysis/", body) == (409, "would_assist")
        assert not owner.game(own)["assisted"]
        analyse(owner, **body, accept_assisted=True)
        assert owner.game(own)["assisted"]


def test_a_hint_on_a_typed_copy_marks_the_game_in_play(owner):
    game = owner.act(owner.deal(), "6a", "6b")
    other = {"board": format_board(Deal(5).layout())}
    for body, is_marked in [(other, False), (board_of(game), True)]:
        owner.ok("POST", f"games/{owner.ok('POST', 'games/', body)['id']}/hint/")
        assert owner.game(game)["assisted"] == is_marked


def test_whoever_asks_has_a_short_queue_of_hard_positions_of_their_own(
    visitor, owner, all_hard, workers, monkeypatch
):
    def ask(asker, number):
        return asker.api("POST", "analysis/", {"deal": str(number)}).status_code

    monkeypatch.setattr(waiting, "MOST_WAITING", 2)
    greedy = visitor()
    assert [ask(greedy, number) for number in (1, 2, 3, 1)] == [202, 202, 429, 202]
    assert (ask(owner, 3), ask(visitor("198.51.100.2"), 4)) == (202, 202)
    workers()
    assert {ask(greedy, number) for number in range(1, 5)} == {200}


def test_a_club_at_one_address_can_all_analyse(visitor):
    members = [visitor() for _ in range(40)]
    for member in members:
        member.deal()
    ending = {
        "board": "Foundations: H-J C-J D-J S-J\n: QH KH\n: QC KC\n: QD KD\n: QS KS\n:\n:\n:\n:"
    }
    answers = [member.api("POST", "analysis/", ending) for member in members for _ in range(16)]
    assert {answer.status_code for answer in answers} == {200}


def test_hard_positions_and_long_reviews_have_one_worker_between_them(
    visitor, owner, all_hard, workers, monkeypatch
):
    def review(player, *moves):
        game = player.act(player.deal("2"), "1a", *moves)
        assert player.api("POST", f"games/{game['id']}/review/").status_code == 202
        return game["seq"]

    analyse(visitor(), deal="1")
    long, usual = review(visitor(), *["undo", "1a"] * 220), review(owner)
    answered, meanwhile = Question.objects.filter(answer__isnull=False), []

    def judge_slowly(*given):
        workers("coach")
        meanwhile.extend(answered.values_list("seq", flat=True))
        return judging.judge(*given)

    monkeypatch.setattr(waiting, "judge", judge_slowly)
    workers("judge")
    assert meanwhile == [usual]
    workers("coach")
    assert set(answered.values_list("seq", flat=True)) == {long, usual}


def test_a_position_that_breaks_the_worker_ends_as_not_known(
    guest, all_hard, workers, clock, monkeypatch
):
    monkeypatch.setattr(waiting, "judge", lambda *_: 1 / 0)
    analyse(guest, deal="1")
    for _ in range(4):
        workers()
        clock.wait(seconds=10)
    assert analyse(guest, deal="1")["verdict"] == "unknown"


def test_what_no_game_uses_is_cleaned_up(guest, all_hard, workers, clock):
    kept, gone = (
        guest.ok("POST", "games/", {"board": format_board(Deal(number).layout())})
        for number in (1, 2)
    )
    guest.ok("POST", "games/", {"deal": "3", "cells": 2})
    analyse(guest, deal="4")
    workers()
    Game.objects.exclude(pk=kept["id"]).delete()
    clock.wait(hours=7)
    waiting.clean_up()
    assert not HardPosition.objects.exists()
    assert {deal.number for deal in deals.Deal.objects.all()} == {None, "3"}
    assert gone["start"] not in [deal.board for deal in deals.Deal.objects.all()]


@pytest.mark.skipif(connection.vendor == "sqlite", reason="Its writers take turns anyway.")
@pytest.mark.django_db(transaction=True)
def test_the_clean_up_spares_a_position_whose_game_is_being_started(guest, monkeypatch):
    def clean_up():
        waiting.clean_up()
        connection.close()

    def start_late(*given, start=practice.start_practice):
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(clean_up).result()
        return start(*given)

    deals.Deal.of_position(FIRST).save()
    monkeypatch.setattr(practice, "start_practice", start_late)
    guest.ok("POST", "games/", {"board": format_board(FIRST)})
    assert Game.objects.get().start == FIRST
