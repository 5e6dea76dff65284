import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import DECK, BadBoard, Card, Deal, Position
from solver import Budget, Verdict, shorten, solve
from solver.core.search import Heuristic
from solver.search import open_search
from solver.weights import BEST_FIRST_WEIGHTS
from tests.support.positions import endgame, wander

UNWINNABLE = Deal.parse("ms-11982").layout()


def reachable(start, most):
    """Every position that legal moves lead to, by the engine alone; None if more than `most`."""

    def key(position):
        return frozenset(position.columns), frozenset(position.cells)

    seen, waiting = {key(start)}, [start]
    while waiting and len(seen) <= most:
        position = waiting.pop()
        if position.is_won:
            return "won"
        for child in sorted(map(position.play, position.legal_moves()), key=lambda p: p.cards_home):
            if key(child) not in seen:
                seen.add(key(child))
                waiting.append(child)
    return None if waiting else len(seen)


@settings(max_examples=250)
@given(st.integers(1, 10**6), st.integers(0, 4), st.integers(5, 8), st.integers(6, 13))
def test_verdicts_and_the_size_of_each_proof_match_a_naive_search(seed, cells, columns, ranks):
    position = endgame(seed, ranks, cells, columns)
    naive, solution = reachable(position, most=400), solve(position, Budget(nodes=50_000))
    if solution.verdict == Verdict.WINNABLE:
        assert position.after(solution.line).is_won
        assert naive in ("won", None)
    elif solution.verdict == Verdict.UNKNOWN:
        assert naive is None
    else:
        search = open_search(position, Budget())
        assert search.best_first(Heuristic(BEST_FIRST_WEIGHTS[0]), 10**9) is False
        # The pruning leaves out no position at all.
        assert search.nodes == naive if naive else search.nodes > 400


def test_the_famous_lost_deal_is_exhausted_in_its_known_number_of_positions():
    search = open_search(UNWINNABLE, Budget())
    assert search.best_first(Heuristic(BEST_FIRST_WEIGHTS[0]), 10**9) is False
    assert search.nodes == 61_643


def test_a_search_with_room_for_few_boards_remakes_them_and_finds_the_same():
    assert solve(UNWINNABLE, Budget(memory_mb=6)) == solve(UNWINNABLE)
    layout = Deal(1).layout()
    roomy, cramped = (
        shorten(layout, solve(layout), Budget(nodes=50_000, memory_mb=mb)) for mb in (256, 3)
    )
    assert cramped == roomy


def test_every_line_replays_in_the_engine_and_only_the_lost_have_none():
    for number in range(1, 300):
        position, _ = wander(str(number), number, number % 7)
        solution = solve(position)
        if solution.verdict == Verdict.LOST:
            assert reachable(position, most=1000) not in ("won", None)
        else:
            assert position.after(solution.line).is_won


@pytest.mark.parametrize(
    "budget",
    [
        Budget(nodes=5000),
        Budget(memory_mb=1),
        Budget(seconds=0),
        Budget(nodes=0),
        Budget(memory_mb=0),
    ],
)
def test_out_of_budget_is_unknown_and_never_lost(budget):
    assert solve(UNWINNABLE, budget).verdict == Verdict.UNKNOWN


def test_a_node_budget_gives_the_same_answers_on_any_thread():
    layouts = [Deal(number).layout() for number in range(1, 400)]

    def short(layout):
        return shorten(layout, solve(layout, Budget(nodes=600)), Budget(nodes=1000))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(short, layouts)) == list(map(short, layouts))


def test_shortening_gives_shorter_lines_that_still_win():
    layouts = [Deal(number).layout() for number in range(1, 21)]
    quick = list(map(solve, layouts))
    short = [shorten(*pair, Budget(nodes=20_000)) for pair in zip(layouts, quick, strict=True)]
    assert all(a.settled().after(b.line).is_won for a, b in zip(layouts, short, strict=True))
    assert sum(each.length for each in short) < 0.85 * sum(each.length for each in quick)


CTRL_C = """
import signal, sys, threading
from game import Deal
from solver.core.search import Heuristic
from solver.search import Budget, open_search
from solver.weights import BEAM_WEIGHTS

# A shell's background jobs start with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
# So that the other thread runs only if the search lets go of the GIL.
sys.setswitchinterval(1000)
search, begun = open_search(Deal(1).layout(), Budget(memory_mb=1024)), threading.Event()
threading.Thread(target=lambda: begun.wait() and signal.raise_signal(signal.SIGINT)).start()
try:
    begun.set()
    search.beam(Heuristic(BEAM_WEIGHTS), 100_000, 100)
except KeyboardInterrupt:
    # A search counts its nodes when it ends.
    print("after its end" if search.nodes else "midway")
"""


def test_ctrl_c_stops_a_search_that_other_threads_run_beside(pytestconfig):
    command = [sys.executable, "-c", CTRL_C]
    assert subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True) == "midway\n"


def test_a_column_of_the_whole_deck_is_searched_correctly():
    tower = Position((DECK[::-1][1:] + DECK[-1:], *[()] * 7))
    assert tower.after(solve(tower).line).is_won


FIRST, *OTHERS = UNWINNABLE.columns


@pytest.mark.parametrize(
    "change",
    [
        {"columns": tuple(OTHERS)},
        {"columns": (FIRST[1:], *OTHERS)},
        {"columns": ((*FIRST[1:], FIRST[1]), *OTHERS)},
        {"columns": ((*FIRST[1:], Card(99, 7)), *OTHERS)},
        {"columns": ((*FIRST[1:], "AS"), *OTHERS)},
        {"columns": ((*FIRST[1:], Card(0, 4)), *OTHERS)},
        {"cells": (FIRST[0], None)},
        {"cells": (None,) * 5},
        {"home": (1, 0, 0, 0)},
        {"home": (-1, 0, 0, 0)},
        {"home": (0, 0, 0)},
    ],
)
def test_a_malformed_position_is_refused(change):
    with pytest.raises(BadBoard):
        solve(replace(UNWINNABLE, **change))
