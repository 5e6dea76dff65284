"""Solutions in other people's notation."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Deal, MalformedMove, Move, format_line, parse_board, parse_line
from game.moves import CELLS, COLUMNS, HOME
from game.rules import is_safe
from game.text.pasted import read_line
from game.text.solution import MOST_STEPS
from solver import solve
from tests.support.solutions import LONG_RUNS, ambiguous_moves

LINES = Path(__file__).parents[1] / "cases/lines"
PLAIN, OURS = ((LINES / f"{name}.txt").read_text() for name in ("published", "ours"))
FIRST = Deal(1).layout()
SOLUTIONS = LINES.with_name("solutions")
REFUSED = {"card-names": "name cards, as in '2S to temp'", "unspaced-r": "no spaces between them"}


def outcome(start, text):
    read = read_line(start, text)
    return read.line, read.whole_runs, read.stop


def passed_over(text, start=FIRST):
    return [tuple(each) for each in read_line(start, text).passed_over]


def with_every_move_home(position, line):
    """The line as a program that settles nothing would write it."""
    for move in [None, *line]:
        if move:
            position = position.carry(move)
            yield move
        while position != position.settled():
            ends = [column[-1] if column else None for column in position.columns]
            free = zip(COLUMNS + CELLS, [*ends, *position.cells], strict=True)
            source = next(pile for pile, card in free if card and is_safe(card, position.home))
            position = position.carry(Move(source, HOME))
            yield Move(source, HOME)


def test_a_published_line_and_our_own_give_the_same_win():
    assert outcome(FIRST, PLAIN) == (parse_line(OURS), True, None)
    assert outcome(FIRST, OURS) == (parse_line(OURS), False, None)
    assert FIRST.settled().after(parse_line(OURS)).is_won


@pytest.mark.parametrize("number", range(1, 21))
def test_moves_home_that_settling_has_made_are_passed_over(number):
    start = Deal(number).layout()
    line = solve(start).line
    written = list(with_every_move_home(start, line))
    assert len(written) > len(line)
    assert outcome(start, format_line(written)) == (line, False, None)
    for length in (1, 7, 20):
        assert read_line(start, format_line(line[:length])).line == line[:length]


def test_a_program_may_leave_only_some_cards_to_its_player():
    written = list(with_every_move_home(FIRST, parse_line(OURS)))
    first_home = next(index for index, move in enumerate(written) if move.target == HOME)
    words = PLAIN.split()
    words.insert(first_home, str(written[first_home]))
    assert outcome(FIRST, " ".join(words)) == (parse_line(OURS), True, None)


def test_a_title_numbers_capitals_and_a_last_remark_do_no_harm():
    numbered = [f"{number}. {word.upper()}" for number, word in enumerate(PLAIN.split(), 1)]
    text = "Game 12\n\n" + ", ".join(numbered[:9]) + "\n" + "\n".join(numbered[9:]) + ".\nEasy!"
    assert outcome(FIRST, text) == (parse_line(OURS), True, None)


@pytest.mark.parametrize(
    "text",
    [
        f"Deal 12: {PLAIN}",
        f"#12 {PLAIN}",
        f"\ufeffSolution: {PLAIN}",
        f"12 by AE\nMoves: 52\n> {PLAIN}",
        str(PLAIN.split()),
        json.dumps({"deal": "12", "moves": PLAIN.split(), "at_least": 28}),
        f"12: winnable in 52 moves: {PLAIN}",
        f"12\n{PLAIN}",
        f"11982 {PLAIN}",
        "\n".join(f"\x1b[32m{word}\x1b[0m" for word in PLAIN.split()),
        "\n".join(f"{number}.0,{word}" for number, word in enumerate(PLAIN.split(), 1)),
        f"Saved 12/11/2024\nMy way is {PLAIN} and that wins",
        ". ".join(PLAIN.split()),
        ".\n".join(PLAIN.split()),
        "\n".join(f"Move {number}: {word}" for number, word in enumerate(PLAIN.split(), 1)),
        "\n".join(f"{number},{word}" for number, word in enumerate(["move", *PLAIN.split()])),
        "\n".join(f"{at + 1}. {' '.join(PLAIN.split()[at : at + 11])}" for at in range(0, 52, 11)),
        "\n".join(f"{word}: a good move" for word in PLAIN.split()),
        "\n".join(f"{word} moves a card" for word in PLAIN.split()),
        PLAIN.replace(" ", " (frees the ace) ", 1),
        " ".join("-".join(word) for word in PLAIN.split()),
        ", ".join(" -> ".join(word) for word in PLAIN.split()),
    ],
    ids=lambda text: text[:12],
)
def test_labels_quoting_remarks_and_arrows_do_no_harm(text):
    assert outcome(FIRST, text) == (parse_line(OURS), True, None)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("3h", "3h cannot be played. The 2 of spades must"),
        ("9z", "'9z' is not a move."),
        ("bg", "'bg' is not a move."),
        ("9h", "'9h' is not a move."),
        ("a8v2", "a8v2 cannot be played. The number of cards that would move is 1"),
    ],
)
def test_the_first_move_that_cannot_be_played_is_named_by_its_number(word, reason):
    words = PLAIN.split()
    words[11] = word
    line, _, stop = outcome(FIRST, " ".join(words))
    assert (line, stop.number) == (parse_line(OURS)[:11], 12)
    assert stop.reason.startswith(reason)


def test_a_text_without_moves_is_refused():
    with pytest.raises(MalformedMove, match="no moves"):
        read_line(FIRST, " \n")


@pytest.mark.parametrize("path", sorted(SOLUTIONS.glob("*.txt")), ids=lambda path: path.stem)
def test_what_programs_print_and_people_type_is_read_or_refused_by_its_form(path):
    right = json.loads(path.with_suffix(".right.json").read_text())
    read = read_line(Deal.parse(right["deal"]).layout(), path.read_text(encoding="utf-8"))
    if path.stem in REFUSED:
        assert read.line == ()
        assert REFUSED[path.stem] in read.stop.reason
    else:
        assert (list(map(str, read.line)), read.stop) == (right["line"], None)
        assert "remark" not in {each.reason for each in read.passed_over}


@pytest.mark.parametrize("number", range(1, 41))
def test_a_win_needs_no_counts_however_its_author_split_runs(number):
    start = Deal(number).layout()
    written = format_line(with_every_move_home(start, solve(start).line))
    for text in (solve(start).notation, written):
        assert start.settled().after(read_line(start, re.sub("v.", "", text)).line).is_won


@pytest.mark.parametrize(
    ("text", "line", "told"),
    [
        ("6a better than 7b\n6b", "6a 6b", [("7b", 1)]),
        ("6a\n6b (or 5c) 12", "6a 6b 12", [("5c", 2)]),
        ("6a\nNow 6b is good\n6b", "6a 6b", [("6b", 2)]),
        ("6a\nKD to temp\n6b 12 18 61", "6a 6b 12 18 61", [("KD to temp", 2)]),
        ("87 by Ann\n6a 6b", "6a 6b", [("87", 1)]),
        ("9z first\n6a 6b", "6a 6b", [("9z", 1)]),
        ("10. 6a\n11. see below\n12. 6b", "6a 6b", [("11", 2)]),
        ("1. 6a\n13. 6b", "6a 6b", [("13", 2)]),
        ("Game 12\n6a 6b\nWon in 52 moves.", "6a 6b", []),
    ],
)
def test_a_word_that_could_be_a_move_is_played_or_told_of(text, line, told):
    assert outcome(FIRST, text) == (parse_line(line), False, None)
    assert passed_over(text) == [(word, text_line, "remark") for word, text_line in told]


def test_moves_that_settling_made_or_that_follow_the_win_are_told_of():
    assert passed_over(f"{PLAIN}1h") == [("1h", 2, "won")]
    assert passed_over("4h 1a", Deal.parse("ms-1483").layout()) == [("4h", 1, "settled")]


def test_a_wrong_first_move_with_a_remark_is_blamed_and_not_taken_for_a_title():
    assert read_line(FIRST, "87 makes room\n6a\n6b").stop.number == 1


@settings(max_examples=60, deadline=None)
@given(st.integers(0, 51), st.sampled_from([" ", "\n"]), st.text("ab 12.:()#-\nxv", max_size=8))
def test_whatever_is_put_among_the_moves_each_is_played_told_of_or_beyond_the_stop(at, gap, junk):
    words = [f"{word[0]}-{word[1]}" for word in PLAIN.split()]
    read = read_line(FIRST, gap.join([*words[:at], f"{junk} note", *words[at:]]))
    FIRST.settled().after(read.line)
    assert read.stop or len(read.line) + len(read.passed_over) >= len(words)


def test_the_search_gives_up_at_its_limit_without_blaming_a_move():
    read = read_line(parse_board(LONG_RUNS), ambiguous_moves(200) + " 1h")
    assert read.steps == MOST_STEPS
    assert "too many ways" in read.stop.reason


def test_the_longest_line_in_our_notation_is_read_whole():
    text = " ".join(["6a", *["ab", "ba"] * 499, "ab"])
    assert outcome(FIRST, text) == (parse_line(text), False, None)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("6a " * 1001, "1,000 moves"),
        ("so 6a\n" * 1001, "1,000 moves"),
        ("so " * 5001, "5,000 words"),
        (" " * 60_001, "60,000 characters"),
        ("\n" * 5001, "5,000 lines"),
    ],
    ids=lambda each: each[:12],
)
def test_too_much_is_refused_by_naming_the_limit(text, limit):
    with pytest.raises(MalformedMove, match=limit):
        read_line(FIRST, text)
