"""What the coach stores, and what it says of that."""

import importlib
import json
import re
from pathlib import Path

import pytest
from django.apps import apps

from game import Deal, Move
from game.words import CardMove
from snowberry.coach import hints, wording
from snowberry.coach.models import Question
from snowberry.coach.teachings import TEACHINGS
from snowberry.play.models import Game
from solver import Budget
from solver.analysis.mistakes import Fault, Mistake
from solver.analysis.plans import Aim, Gain, Plan, Step
from solver.analysis.puzzles import Theme
from solver.analysis.remarks import Code, Remark
from solver.analysis.stretches import Stretch
from tests.solver.starts import winnable_starts

LOST_AT_THE_SEVENTH = ["72", "72", "8c", "6d", "64", "84", "1b", "5a", "48", "65"]

OLD_HINT = {
    "seq": 0,
    "status": "done",
    "verdict": "winnable",
    "move": "6a",
    "text": "Move the 3 of diamonds to a free cell.",
}
OLD_REVIEW = {
    "seq": 0,
    "status": "done",
    "verdict": "lost",
    "proved": True,
    "last_winnable": 6,
    "better_move": "1a",
    "winning_line": ["1a", "2b"],
    "losing_seq": 7,
    "summary": "Parking the 2 of clubs took your last free cell.",
    "advice": "Moving the 6 of spades to a free cell would have kept the game open.",
    "moments": [
        {
            "seq": 3,
            "kind": "long_think",
            "text": "You thought for 9 seconds before moving the 4 of clubs home.",
            "line": ["3c"],
        }
    ],
    "needed": [40, "unknown", "lost"],
    "par": None,
    "withheld": False,
}


@pytest.fixture
def review_of(guest, coach_works):
    def review(game):
        guest.ok("POST", f"games/{game['id']}/review/")
        coach_works()
        return guest.read(f"games/{game['id']}/review/")

    return review


def stored_words():
    """Whatever was stored with a space in it."""
    answers = [question.answer for question in Question.objects.all()]
    assert all(answers)
    strings = re.findall(r'"([^"]*)"', json.dumps(answers))
    return [string for string in strings if " " in string]


def test_reviews_are_stored_without_sentences_and_shown_with_them(guest, review_of):
    game = guest.act(guest.deal("82304069"), *LOST_AT_THE_SEVENTH)
    lost = review_of(game)
    assert " would have kept the game open: that way " in lost["advice"]
    assert stored_words() == []

    won = review_of(guest.win(guest.act(game, "restart")))
    assert won["summary"].startswith("A ")
    told = " No win was left, and you did well to go back."
    assert any(moment["text"].endswith(told) for moment in won["moments"])
    assert stored_words() == []


def test_a_workers_hint_is_stored_without_its_sentence(guest, coach_works, monkeypatch):
    monkeypatch.setattr(hints, "IN_THE_REQUEST", Budget(nodes=1))
    path = f"games/{guest.deal()['id']}/hint/"
    assert guest.ok("POST", path)["status"] == "pending"
    coach_works()
    assert guest.ok("POST", path)["text"].startswith("Move the ")
    assert stored_words() == []


@pytest.mark.parametrize(("topic", "answer"), [("hint", OLD_HINT), ("review", OLD_REVIEW)])
def test_an_answer_that_the_first_release_stored_is_shown_whole(guest, topic, answer):
    game = guest.deal()
    Question.objects.create(game_id=game["id"], topic=topic, seq=0, answer=answer)
    migration = importlib.import_module("snowberry.coach.migrations.0004_weights_and_viewers")
    migration.put_sentences_in_remarks(apps, None)
    shown = guest.ok("POST", f"games/{game['id']}/{topic}/")
    for moment in shown.get("moments", []):
        for new in moment.keys() - answer["moments"][0].keys():
            assert not moment.pop(new)
    assert {key: shown[key] for key in answer} | {"par": None} == answer | {"par": None}


@pytest.mark.parametrize(
    "going_back", [["undo"] * 4, ["restart", *LOST_AT_THE_SEVENTH[:6]]], ids=["undo", "restart"]
)
def test_a_review_counts_only_the_moves_that_were_not_taken_back(guest, review_of, going_back):
    game = guest.act(guest.deal("82304069"), *LOST_AT_THE_SEVENTH, *going_back, "8a")
    found = review_of(game)
    assert (found["proved"], found["last_winnable"], found["losing_seq"]) == (True, 6, game["seq"])
    assert isinstance(found["needed"][-2], int)
    assert found["needed"][-1] == "lost"
    before = Deal(82304069).layout().settled().after(map(Move.parse, LOST_AT_THE_SEVENTH[:6]))
    assert before.columns[7][-1].name in found["summary"]
    assert guest.act(game, "undo", *found["winning_line"])["status"] == "won"


@pytest.mark.parametrize("cells", range(5))
def test_hints_win_after_an_undo_with_any_number_of_cells(guest, review_of, monkeypatch, cells):
    (start,) = winnable_starts(cells, 1)
    game = guest.deal()
    monkeypatch.setattr(Game, "start", start)
    Game.objects.update(position=start.to_json())
    said = []
    while game["status"] != "won":
        hint = guest.ok("POST", f"games/{game['id']}/hint/")
        assert ("cell" in hint["text"]) == (hint["move"][1] in "abcd"[:cells])
        said.append(hint["text"])
        game = guest.act(game, hint["move"], *["undo"] * (len(said) == 2))
    assert said[1] == said[2]
    assert review_of(game)["needed"][-1] == 0


RUN = CardMove("9H", 3, "card", "TC")


def test_a_move_is_not_blamed_for_what_the_advice_does_too(guest, review_of):
    moves = "1a 1b 1c 1d 45 c4 8c"
    found = review_of(guest.act(guest.deal("ms-6"), *moves.split()))
    assert [found["summary"], found["lesson"], found["advice"], *found["steps"]] == [
        "After you parked the 6 of diamonds, there was no way to get a cell back.",
        "Spend the last cell only when you can see how you will get one back.",
        "Moving the jack of hearts to a free cell would have kept the game open: that way frees a"
        " cell in 2 moves. After your move, that could never happen.",
        "Park the jack of hearts, to uncover the 5 of diamonds. The ace of spades goes home.",
        "Move the 4 of clubs onto the 5 of diamonds. A cell is free again.",
    ]


def test_every_code_and_every_fault_has_words_of_its_own():
    assert len({wording.word(Remark(code, RUN, moves=3)) for code in Code}) == len(Code)
    of_a_move = set(Fault) - {Fault.CIRCLE, Fault.NEEDLESS_UNDO, Fault.FALSE_START}
    remarks = [Remark(Code.WENT_BACK, mistake=Mistake(RUN, fault, "3S")) for fault in of_a_move]
    assert len(set(map(wording.word, remarks))) == len(of_a_move)
    assert len(set(map(wording.rule_for, Fault))) == len(Fault)


def test_the_headline_tells_a_loose_win_from_a_sharp_one():
    stretches = [Stretch(10 * n, 10 * n + 10, lost, True) for n, lost in enumerate([2, 9, 0, 1, 4])]
    assert wording.headline(47, stretches) == (
        "A win, but by a long way round. You lost 16 moves against par, 15 of them in 3 places."
    )
    assert wording.headline(90, stretches[:1]) == (
        "A very sharp win, close to the shortest. You lost 2 moves against par, in one place."
    )


def test_a_wrong_card_is_named_with_the_right_one_even_in_a_review_of_release_2():
    better = Plan(Gain(Aim.HOME, "AC"), (Step(CardMove("8H", 1, "cell"), ()),))
    mistake = Mistake(CardMove("3C", 1, "cell"), Fault.WRONG_CARD_PARKED, better=better)
    assert wording.word(Remark(Code.COST_MOVES, mistake=mistake, extra_moves=2)) == (
        "You parked the 3 of clubs, when the card to park was the 8 of hearts. "
        "That cost at least 2 moves."
    )


def test_a_wins_review_has_stretches_time_one_line_of_risks_and_a_way_to_practise(guest, review_of):
    won = guest.win(guest.act(guest.deal(), "1a", "undo", "1a", "2b", "3c", "8d"))
    found = review_of(won)
    stretches = found["stretches"]
    assert set(stretches[0]) == {"from", "to", "lost", "proved"}
    assert [0, *(each["to"] for each in stretches)] == [*(s["from"] for s in stretches), won["seq"]]
    assert sum(found["time"].values()) == won["elapsed_ms"]
    assert found["risks"].startswith("You filled every cell ")
    assert "stayed open" not in json.dumps(found)
    lead, worst = found["moments"][0], max(each["lost"] for each in stretches)
    assert [s["lost"] for s in stretches if s["from"] < lead["seq"] <= s["to"]] == [worst]
    assert (bool(lead["lesson_name"]), lead["theme"] in set(Theme)) == (True, True)


def test_every_kind_of_mistake_leads_to_a_lesson_that_exists():
    lessons = Path(__file__).parents[2] / "frontend/src/features/lessons"
    written = "".join((lessons / name).read_text() for name in ("basics.ts", "tactics.ts"))
    assert {TEACHINGS[fault].lesson for fault in Fault} <= set(re.findall(r'name: "(.+)"', written))
