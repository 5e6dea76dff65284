import contextlib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadBoard, Deal, Position, format_board, parse_board, parse_line
from game.text.pasted import read_pasted
from tests.support.positions import endgame, wander

DEALT = Deal.parse("ms-617").layout()
TEXT = format_board(DEALT)
BARE = "\n".join(line[2:] for line in TEXT.splitlines()[2:])
ROWS = "\n".join(
    " ".join(str(column[row]) for column in DEALT.columns if row < len(column)) for row in range(7)
)


def test_a_board_is_written_in_the_documented_form():
    position = Position.from_json(
        {
            "columns": [["KH", "QS"], [], [], [], [], [], [], ["KS"]],
            "cells": ["JS", None, "KD", None],
            "home": {"C": 13, "D": 12, "H": 12, "S": 10},
        }
    )
    headers = "Foundations: H-Q C-K D-Q S-T\nFreecells: JS - KD -\n"
    assert format_board(position) == headers + ": KH QS\n" + ":\n" * 6 + ": KS\n"


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        BARE,
        ROWS,
        TEXT.lower(),
        TEXT.replace("Foundations", "Founds").replace("Freecells", "FC"),
        BARE.replace("T", "10"),
        BARE.translate(str.maketrans("CDHS", "♣♦♥♠")),
        BARE.replace("H", "♥\ufe0f"),
        BARE.replace("7D", "\x1b[31m7D\x1b[0m"),
        BARE.replace(" ", "\t"),
        BARE.replace(" ", ",  "),
        BARE.replace("\n", "\n\n"),
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        f"\n\nGame #617, as I typed it\n\n{BARE}\n\n\n",
        f"FreeCell: my hardest deal\n{TEXT}",
        f"FreeCell Game #617\n{ROWS}",
        f"FreeCell #617\n{BARE}\nSaved on Monday",
        f"C1,C2,C3,C4,C5,C6,C7,C8\n{ROWS.replace(' ', ',')}",
        f"FC 24\n24\n{BARE}",
        "\n".join(f"Column {8 - at}: {line}" for at, line in enumerate(BARE.splitlines()[::-1])),
        f"Row,C1,C2,C3,C4,C5,C6,C7,C8\n{ROWS}" + "\n,,,,,,," * 1000,
        f"12345678\n{ROWS}",
        f"{ROWS}\n1 2 3 4 5 6 7 8",
        TEXT.replace(" ", ";").replace(":", ""),
        "\n".join(f'"{line}"'.replace(" ", '","') for line in TEXT.splitlines()),
    ],
)
def test_a_board_is_read_as_people_save_and_type_it(text):
    assert parse_board(text) == DEALT.settled()
    alone, together = read_pasted(text), read_pasted(text + "\n1c\n2d 3a")
    assert (alone.position, alone.solution, together.position) == (DEALT, None, DEALT)
    assert together.solution.line == parse_line("1c 2d 3a")


@given(st.integers(1, 10**6), st.integers(0, 80))
def test_what_is_written_reads_back(seed, length):
    position, _ = wander(str(seed), seed, length)
    assert parse_board(format_board(position)) == position


@pytest.mark.parametrize("count", range(5))
def test_the_count_of_cells_reads_back_however_full_they_are(count):
    position = replace(DEALT, cells=(None,) * count).settled()
    for move in parse_line("1a 2b 3c 4d")[:count]:
        assert parse_board(format_board(position)) == position
        position = position.play(move)
    assert parse_board(format_board(position)) == position


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Freecells: KS", ["KS", None, None, None]),
        ("Freecells: - KS", [None, "KS", None, None]),
        ("Freecells:      KS", [None, "KS", None, None]),
        ("Freecells:,KS,", ["KS", None, None, None]),
        ("Freecells: KS - - -", ["KS", None, None, None]),
        ("Freecells: KS -", ["KS", None]),
        ("Freecells: KS (1 cell)", ["KS"]),
        ("Freecells: KS (3 cells)", ["KS", None, None]),
    ],
)
def test_there_are_four_cells_unless_the_text_shows_fewer(header, cells):
    text = f"Foundations: H-K C-K D-T S-T\n{header}\n: JD JS QD QS KD"
    assert parse_board(text).to_json()["cells"] == cells


@pytest.mark.parametrize("header", ["Freecells:", "Freecells: -"])
def test_a_header_that_shows_no_cards_means_four_empty_cells(header):
    assert parse_board(f"{header}\n{BARE}") == DEALT.settled()


def test_freecell_solvers_display_shows_its_count_of_cells():
    text = "     KS                 H-K C-K D-T S-T\n--- --- \n\n\n" + " -- " * 8
    rows = "\n JD      JS\n QD      QS\n KD"
    assert parse_board(text + rows) == parse_board(
        "Founds: H-K C-K D-T S-T\nFC: - KS (2 cells)\n: JD QD KD\n:\n: JS QS"
    )


@pytest.mark.parametrize("empty", range(8))
def test_a_blank_line_among_the_columns_is_an_empty_one(empty):
    full = endgame(1, ranks=9, cells=4, columns=7)
    columns = [*full.columns[:7]]
    columns.insert(empty, ())
    position = Position(tuple(columns), full.cells, full.home)
    lines = format_board(position).splitlines()
    assert parse_board("\n".join(line.lstrip(": ") for line in lines) + "\n") == position


@pytest.mark.parametrize("cells", ["      KD      KS", "    KD    KS", " - KD - KS"])
def test_blank_padding_keeps_a_card_in_its_cell(cells):
    text = f"Foundations: H-K C-K D-T S-T\nFreecells:{cells}\n: JD JS QD QS"
    assert parse_board(text).to_json()["cells"] == [None, "KD", None, "KS"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BARE.replace("7S", "7X"), "Line 2: '7X' is not a card"),
        (BARE.replace("7S", "7D"), r"Line 2: 7D \(7 of diamonds\) is already on line 1"),
        (BARE.replace("7S ", ""), r"Missing from lines 1 to 8: 7S \(7 of spades\)"),
        (TEXT.replace("H-0", "H-A"), "AH .* is already on line 1"),
        (TEXT.replace("H-0", "H-X"), "Line 1: 'H-X' is not a foundation"),
        (BARE.replace(" ", "\n", 1), "Line 9: a board has only 8 columns"),
        (TEXT + TEXT, "Line 11: this header comes twice"),
        (TEXT.replace("- - - -", "(5 cells)"), "Line 2: there are only 4 free cells"),
        ("FC: KS KD (1 cell)", "Line 1: there are more cards here than cells"),
        ("Column 1: KS\nColumn 3: KD", "Line 2: number 2 should come next"),
        ("1. KS\n2. QS\nKD", "Line 3: the other lines of cards start with a number"),
        (BARE.replace("7D", "7"), "Line 1: '7' is not a card"),
        ("KS QS\n7X", "Line 2: '7X' is not a card"),
        ("", "no cards"),
        (TEXT + " " * 16384, "at most 16 KB"),
        (TEXT + "note\n" * 500, "at most 500 lines"),
    ],
)
def test_a_bad_board_names_the_card_and_its_line(text, message):
    with pytest.raises(BadBoard, match=message):
        parse_board(text)


@settings(max_examples=200)
@given(st.integers(0, len(TEXT)), st.integers(0, 12), st.text() | st.text("FC:-0AKTHS \n"))
def test_damaged_text_is_refused_or_reads_as_a_whole_board(at, cut, junk):
    with contextlib.suppress(BadBoard):
        position = parse_board(TEXT[:at] + junk + TEXT[at + cut :])
        cards = sum(map(len, position.columns)) + len(list(filter(None, position.cells)))
        assert (len(position.columns), cards + position.cards_home) == (8, 52)
