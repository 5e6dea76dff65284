"""Solutions in other people's notation."""

from pathlib import Path

import pytest

from game import Deal, MalformedMove, Move, format_line, parse_line
from game.moves import CELLS, COLUMNS, HOME
from game.rules import is_safe
from game.text.solution import read_line
from solver import solve

LINES = Path(__file__).parents[1] / "cases/lines"
PLAIN, OURS = ((LINES / f"{name}.txt").read_text() for name in ("published", "ours"))
FIRST = Deal(1).layout()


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
    assert read_line(FIRST, PLAIN) == (parse_line(OURS), True, None)
    assert read_line(FIRST, OURS) == (parse_line(OURS), False, None)
    assert FIRST.settled().after(parse_line(OURS)).is_won


@pytest.mark.parametrize("number", range(1, 21))
def test_moves_home_that_settling_has_made_are_passed_over(number):
    start = Deal(number).layout()
    line = solve(start).line
    written = list(with_every_move_home(start, line))
    assert len(written) > len(line)
    assert read_line(start, format_line(written)) == (line, False, None)
    for length in (1, 7, 20):
        assert read_line(start, format_line(line[:length])).line == line[:length]


def test_a_program_may_leave_only_some_cards_to_its_player():
    written = list(with_every_move_home(FIRST, parse_line(OURS)))
    first_home = next(index for index, move in enumerate(written) if move.target == HOME)
    words = PLAIN.split()
    words.insert(first_home, str(written[first_home]))
    assert read_line(FIRST, " ".join(words)) == (parse_line(OURS), True, None)


def test_a_title_numbers_capitals_and_a_last_remark_do_no_harm():
    numbered = [f"{number}. {word.upper()}" for number, word in enumerate(PLAIN.split(), 1)]
    text = "Game 12\n\n" + ", ".join(numbered[:9]) + "\n" + "\n".join(numbered[9:]) + ".\nEasy!"
    assert read_line(FIRST, text) == (parse_line(OURS), True, None)


@pytest.mark.parametrize(
    "text",
    [
        f"Deal 12: {PLAIN}",
        f"#12 {PLAIN}",
        f"\ufeffSolution: {PLAIN}",
        f"12 by AE\nMoves: 52\n> {PLAIN}",
        str(PLAIN.split()),
        PLAIN.replace(" ", " (frees the ace) ", 1),
        " ".join("-".join(word) for word in PLAIN.split()),
        ", ".join(" -> ".join(word) for word in PLAIN.split()),
    ],
    ids=lambda text: text[:12],
)
def test_labels_quoting_remarks_and_arrows_do_no_harm(text):
    assert read_line(FIRST, text) == (parse_line(OURS), True, None)


@pytest.mark.parametrize(
    ("word", "reason"),
    [("3h", "3h cannot be played. The 2 of spades must"), ("9z", "'9z' is not a move.")],
)
def test_the_first_move_that_cannot_be_played_is_named_by_its_number(word, reason):
    words = PLAIN.split()
    words[11] = word
    line, _, stop = read_line(FIRST, " ".join(words))
    assert (line, stop.number) == (parse_line(OURS)[:11], 12)
    assert stop.reason.startswith(reason)


def test_a_text_without_moves_is_refused():
    with pytest.raises(MalformedMove, match="no moves"):
        read_line(FIRST, " \n")
