"""Rows or columns: positions from real play, written in each layout, are never read as others."""

import csv
import io
import itertools
import random
import re
from pathlib import Path

import pytest

from game import BadBoard, Deal, Move, format_board, parse_board
from game.text.board import read_board
from game.text.layout import Assumption, UnclearLayout
from solver import solve
from tests.support.positions import endgame, wander

BOARDS = Path(__file__).parents[1] / "cases" / "boards"
DEALT = Deal.parse("ms-11982").layout()


def played(seeds):
    """For each seed, a moment of aimless play and a moment on the way to a win."""
    for seed in seeds:
        chance = random.Random(seed)
        yield wander(str(seed), seed, chance.randrange(40))[0]
        start = Deal(seed).layout().settled()
        yield chance.choice(start.trail(solve(start).line)[:-1] or [start])


def columns_of(position):
    return [list(map(str, column)) for column in position.columns]


def rows_of(position, gap=""):
    return list(itertools.zip_longest(*columns_of(position), fillvalue=gap))


def headed(position, lines):
    return "\n".join([*format_board(position).splitlines()[:2], *lines]) + "\n"


def aligned(position, width=2, ten="T"):
    rows = rows_of(position)
    return [" ".join(card.replace("T", ten).rjust(width) for card in row).rstrip() for row in rows]


def with_tabs(line):
    """As an editor saves it that turns spaces into tabs."""
    return "".join(re.sub("  +$", "\t", line[at : at + 8]) for at in range(0, len(line), 8))


def delimited(lines, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(lines)
    return out.getvalue().splitlines()


def numbered(label, lines):
    return [label.format(number) + line for number, line in enumerate(lines, start=1)]


def bare(position):
    return list(map(" ".join, columns_of(position)))


def squeezed(position):
    return [" ".join(line.split()) for line in aligned(position)]


def padded(position):
    return zip(*rows_of(position), strict=True)


COLUMN_LAYOUTS = {
    "colons": lambda position: [f": {line}" for line in bare(position)],
    "bare": bare,
    "indented": lambda position: [f"    {line}" for line in bare(position)],
    "wide": lambda position: ["    ".join(column) for column in columns_of(position)],
    "labelled": lambda position: numbered("Column {}: ", bare(position)),
    "numbered": lambda position: numbered("{}. ", bare(position)),
    "csv": lambda position: delimited(padded(position)),
}
ROW_LAYOUTS = {
    "aligned": aligned,
    "tens": lambda position: aligned(position, 3, "10"),
    "tens that push": lambda position: [line.replace("T", "10") for line in aligned(position)],
    "ruled": lambda position: [" -- " * 8, *aligned(position, 3)],
    "colons": lambda position: [f": {line}" for line in aligned(position)],
    "labelled": lambda position: numbered("Row {}: ", aligned(position)),
    "dashes": lambda position: list(map(" ".join, rows_of(position, "-"))),
    "csv": lambda position: delimited(rows_of(position), quoting=csv.QUOTE_ALL),
    "tabs": lambda position: ["\t".join(row).rstrip() for row in rows_of(position)],
    "tabs as padding": lambda position: list(map(with_tabs, aligned(position))),
    "markdown": lambda position: [f"| {' | '.join(row)} |" for row in rows_of(position)],
}


@pytest.fixture(scope="module")
def positions():
    return list(played(range(1, 101)))


@pytest.mark.parametrize("write", COLUMN_LAYOUTS.values(), ids=COLUMN_LAYOUTS)
def test_columns_are_read_as_columns(write, positions):
    for position in positions:
        assert parse_board(headed(position, write(position))) == position


@pytest.mark.parametrize("write", ROW_LAYOUTS.values(), ids=ROW_LAYOUTS)
def test_rows_are_read_as_rows_or_now_and_then_refused(write, positions):
    refused = 0
    for position in positions:
        try:
            assert parse_board(headed(position, write(position))) == position
        except BadBoard:
            refused += 1
    assert refused < len(positions) / 20


@pytest.mark.parametrize("path", sorted(BOARDS.glob("*.*")), ids=lambda path: path.name)
def test_what_other_programs_write_is_read_rightly(path):
    right = (BOARDS / "right" / path.name).with_suffix(".board")
    assert format_board(parse_board(path.read_text())) == format_board(
        parse_board(right.read_text(), "columns")
    )


def test_rows_that_lost_their_gaps_are_refused():
    position, _ = wander("ms-11982", 1, 3)
    with pytest.raises(UnclearLayout, match="Lines 3 to 9 could be rows or columns"):
        parse_board(headed(position, squeezed(position)))


def test_a_named_layout_settles_what_the_cards_cannot():
    position = DEALT.play(Move.parse("4a"))
    text = headed(position, aligned(position))
    with pytest.raises(UnclearLayout):
        parse_board(text)
    assert read_board(text, "rows") == (position, (Assumption.GAPS_LAST,))
    assert columns_of(parse_board(text, "columns"))[0] == aligned(position)[0].split()


@pytest.mark.parametrize(
    ("lines", "assumptions"),
    [
        (bare(DEALT), ()),
        (aligned(DEALT), (Assumption.ROWS,)),
        ([" ".join(aligned(DEALT))], (Assumption.DEALING_ORDER,)),
        (["; ".join(bare(DEALT))], ()),
        ([" / ".join(bare(DEALT))], ()),
        ([" ".join(f": {line}" for line in bare(DEALT))], ()),
    ],
)
def test_a_reading_says_what_it_assumed(lines, assumptions):
    assert read_board("\n".join(lines)) == (DEALT, assumptions)


def test_one_line_may_go_column_by_column():
    assert parse_board(" ".join(bare(DEALT)), "columns") == DEALT


def test_columns_that_no_deal_leads_to_are_read_with_a_warning():
    position = endgame(1, ranks=12, cells=4, columns=4)
    assert read_board(format_board(position)) == (position, (Assumption.MADE_UP,))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([*aligned(DEALT)[:6], "KC 8D 2S", "         3S"], "Line 8: 3S is under a gap in column 4"),
        ([*aligned(DEALT)[:6], "KC  8D     2S", "3S"], "Line 7: it is not clear which columns"),
        ([" ".join(aligned(DEALT)[:2]), *aligned(DEALT)[2:]], "Line 1: a row has only 8 cards"),
    ],
)
def test_rows_that_make_no_table_name_the_line(lines, message):
    with pytest.raises(BadBoard, match=message):
        parse_board("\n".join(lines), "rows")
