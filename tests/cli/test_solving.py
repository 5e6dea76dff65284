import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game import Deal, format_board, parse_line

BOARD = format_board(Deal.parse("ms-617").layout())


def snowberry(*arguments, text="", python=()):
    command = [sys.executable, *python, "-m", "snowberry", *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, text=True)


def solved(*arguments, **options):
    done = snowberry("solve", "--json", *arguments, **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_deal_prints_the_board_as_dealt():
    assert snowberry("deal", "ms-617").stdout == BOARD


def test_a_range_comes_in_order_and_the_same_on_any_number_of_cores():
    lines = solved("ms-11900..12000", "7", "--jobs", 2)
    assert lines == solved("ms-11900..ms-12000", "7", "--jobs", 1)
    assert [line["deal"] for line in lines] == [*(f"ms-{n}" for n in range(11900, 12001)), "7"]
    assert lines.pop(82) == {"deal": "ms-11982", "verdict": "lost", "moves": []}
    for line in lines:
        start = Deal.parse(line["deal"]).layout().settled()
        assert start.after(parse_line(" ".join(line["moves"]))).is_won


def test_a_long_run_is_summed_up_on_standard_error():
    done = snowberry("solve", "1..30")
    assert len(done.stdout.splitlines()) == 30
    assert "30 winnable, 0 lost, 0 unknown" in done.stderr


def test_a_board_comes_from_a_file_or_standard_input(tmp_path):
    (tmp_path / 'my "board"').write_text(BOARD, encoding="utf-16")
    file, piped, deal = solved(tmp_path / 'my "board"', "-", "ms-617", text=BOARD)
    assert file["moves"] == piped["moves"] == deal["moves"] != []


def test_a_deal_or_a_range_may_have_commas():
    lines = solved("ms-11,982", "999..1,000")
    assert [line["deal"] for line in lines] == ["ms-11982", "999", "1000"]


def test_a_choice_between_rows_and_columns_is_told_and_can_be_overruled():
    rows = Path(__file__).parents[1] / "cases" / "boards" / "rows-with-colons.txt"
    chosen, told = snowberry("solve", rows), snowberry("solve", rows, "--rows")
    assert chosen.stdout == told.stdout == f"{rows}: lost (proved: no line wins)\n"
    assert "read each line as a row" in chosen.stderr
    assert told.stderr == ""
    assert solved(rows, "--columns")[0]["verdict"] == "winnable"
    assert snowberry("solve", rows, "--rows", "--columns").returncode == 2


def test_a_board_keeps_its_count_of_cells_unless_another_is_given():
    three = format_board(replace(Deal.parse("ms-169").layout(), cells=(None,) * 3))
    assert solved("-", text=three)[0]["verdict"] == "lost"
    assert solved("-", "--cells", 4, text=three)[0]["verdict"] == "winnable"


def test_moves_are_told_in_words_without_loading_django():
    done = snowberry("solve", "ms-1", python=["-X", "importtime"])
    assert "to a free cell" in done.stdout
    assert "solver.search" in done.stderr
    assert "django" not in done.stderr


def test_options_change_the_search():
    assert solved("ms-169", "--cells", 3)[0]["verdict"] == "lost"
    assert solved("ms-11982", "--memory", 1)[0]["verdict"] == "unknown"
    assert len(solved("ms-1", "--shorten", 0.1)[0]["moves"]) < len(solved("ms-1")[0]["moves"])


def test_the_shortest_line_is_proved_or_comes_with_a_bound():
    proved, lost = solved("ms-18", "ms-11982", "--shortest", 600)
    assert len(proved["moves"]) == proved["at_least"] == 28
    assert (lost["verdict"], lost["moves"]) == ("lost", [])
    assert lost["at_least"] > 0
    assert "in 28 moves, proved shortest" in snowberry("solve", "ms-18", "--shortest", 600).stdout
    hurried = snowberry("solve", "ms-1..20", "--shortest", 0, "--jobs", 1)
    assert hurried.stdout.count("best found; at least") == 20
    assert "0 proved shortest" in hurried.stderr


@pytest.mark.parametrize("option", ["--shorten", "--shortest"])
def test_seconds_must_be_a_number(option):
    done = snowberry("solve", "1", option, "inf")
    assert done.returncode == 2
    assert f"{option}: give a number of seconds" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "0"], "run from 1 to 999,999,999"),
        (["solve", "1", "ms-2147483648"], "run from 1 to 2,147,483,647"),
        (["solve", "9..3"], "not a range"),
        (["solve", "nowhere.txt"], "nowhere.txt: not a deal"),
        (["solve", "."], "cannot be read"),
        (["solve", "-"], "Line 3: '7X' is not a card"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(arguments, cause):
    done = snowberry(*arguments, text=BOARD.replace("7D", "7X"))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_file_may_name_its_deal_and_bring_a_solution_which_is_checked():
    done = snowberry("solve", "--json", "-", "Game #617", text="Game #617\n1a not 2a\n2b 3b")
    typed, named = map(json.loads, done.stdout.splitlines())
    assert (named["deal"], typed["moves"]) == ("ms-617", named["moves"])
    assert "its own solution stops at move 3: 3b cannot be played." in done.stderr
    assert "a title or a remark: 2a (line 2)" in done.stderr
