"""A deal's name or a board, with its solution in the same text."""

import json
from pathlib import Path

import pytest

from game import BadBoard, Deal, format_board, parse_line
from game.text.pasted import read_line, read_pasted
from solver import solve

SOLUTIONS = Path(__file__).parents[1] / "cases/solutions"
START = Deal.parse("ms-617").layout()
BOARD = format_board(START)


@pytest.mark.parametrize("number", range(1, 31))
def test_moves_are_told_from_cards_wherever_the_board_stands(number):
    line = solve(Deal(number).layout()).line
    start, rest = Deal(number).layout().settled().after(line[:number]), line[number:]
    board = format_board(start).replace("\n: ", "\n")
    for gap in (" ", "\n"):
        moves = gap.join(map(str, rest)).upper()
        for text in (board + moves, f"{moves}\n{board}", f"Game 12\n{board}\nSolution: {moves}"):
            pasted = read_pasted(text, "columns")
            assert (pasted.position, pasted.solution.line) == (start, rest)
            assert read_line(start, text, "columns").line == rest


@pytest.mark.parametrize("name", ["fc-solve-sam", "own-solve-output", "windows-empty-column"])
def test_a_text_that_shows_or_names_its_cards_needs_nothing_else(name):
    right = json.loads((SOLUTIONS / f"{name}.right.json").read_text())
    pasted = read_pasted((SOLUTIONS / f"{name}.txt").read_text())
    assert pasted.position == Deal.parse(right["deal"]).layout()
    assert list(map(str, pasted.solution.line)) == right["line"]


@pytest.mark.parametrize(
    ("text", "deal"), [("Game #617\n", "ms-617"), ("\ufeff12\r\n", "12"), ("12\n1a 2b", "12")]
)
def test_a_title_without_cards_names_a_deal(text, deal):
    pasted = read_pasted(text, cells=2)
    assert (str(pasted.deal), len(pasted.position.cells)) == (deal, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12 3a 7b 5h", "moves without a board"),
        ("1a 2b\n" + BOARD.replace("7S", "7X"), "Line 5: '7X' is not a card"),
        ("Game #617\nKS QS\n7X", "Line 3: '7X' is not a card"),
    ],
)
def test_what_is_wrong_is_named_by_its_line_in_the_whole_text(text, message):
    with pytest.raises(BadBoard, match=message):
        read_pasted(text)


def test_a_solution_for_another_board_is_refused_as_that():
    assert read_line(START.settled(), BOARD + "1a").line == parse_line("1a")
    with pytest.raises(BadBoard, match="other cards"):
        read_line(Deal(1).layout(), BOARD + "1a")
