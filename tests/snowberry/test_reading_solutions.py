"""Solutions, boards and deals' names, as the API takes them."""

import json
from pathlib import Path

from game import Deal, format_board
from snowberry.play.models import Game

SOLUTIONS = Path(__file__).parents[1] / "cases/solutions"
START = Deal.parse("ms-617").layout()


def read(player, **body):
    return player.ok("POST", "analysis/reading/", body)


def test_freecell_solvers_longest_output_is_read_as_a_solution_and_as_a_board(guest):
    text = (SOLUTIONS / "fc-solve-sam.txt").read_text()
    right = json.loads((SOLUTIONS / "fc-solve-sam.right.json").read_text())
    for body in ({"deal": right["deal"], "solution": text}, {"board": text}):
        assert read(guest, **body)["line"] == right["line"]


def test_a_reading_names_its_deal_and_the_words_that_it_passed_over(guest):
    moves = "1a better than 2a\n2b"
    for body in ({"deal": "Game #617", "solution": moves}, {"board": f"Game #617 {moves}"}):
        reading = read(guest, **body)
        assert (reading["deal"], reading["start"]) == ("ms-617", START.to_json())
        assert reading["line"] == ["1a", "2b"]
        assert reading["passed_over"] == [{"word": "2a", "text_line": 1, "reason": "remark"}]


def test_two_solutions_are_refused_rather_than_one_dropped(guest):
    body = {"board": format_board(START) + "1a 2b", "solution": "3a"}
    assert guest.refused("POST", "analysis/reading/", body) == (400, "bad_board")


def test_a_reserved_deal_is_refused_when_a_title_names_it(owner, guest):
    owner.start_daily()
    for route in ("analysis/", "analysis/reading/"):
        body = {"board": f"Deal {Game.objects.get().deal_id}\n1a 2b"}
        assert guest.refused("POST", route, body) == (409, "deal_reserved")
