import functools
import random
import threading
from dataclasses import replace

import pytest

from game import DECK, BadBoard, Deal, Position, parse_line
from solver import Budget, Verdict, shortest, solve, win_within
from solver.core.deepening import Deepening
from tests.support.positions import endgame
from tests.support.shortest import known_lengths

ANY = Budget()
DEAL, LENGTH = Deal.parse("ms-18").layout(), known_lengths()["ms-18"]
HARD = Deal.parse("ms-1").layout()

every_count = pytest.mark.parametrize("cells", range(5))


def whole(position):
    return frozenset(position.columns), frozenset(position.cells)


def children(position):
    return {whole(each): each for each in map(position.play, position.legal_moves())}


def breadth_first(start, most):
    """By the engine alone, the shortest win from everywhere that `start` leads; None if lost.

    Empty if it leads to more than `most` positions.
    """
    positions, leads_to, waiting = {whole(start): start}, {}, [start]
    for position in waiting:
        if len(positions) > most:
            return {}
        after = children(position)
        leads_to[whole(position)] = set(after)
        waiting += [each for key, each in after.items() if positions.setdefault(key, each) is each]
    lengths, length = {}, 0
    layer = {key for key, position in positions.items() if position.is_won}
    while layer:
        lengths |= dict.fromkeys(layer, length)
        layer = {key for key, after in leads_to.items() if key not in lengths and after & layer}
        length += 1
    return {position: lengths.get(key) for key, position in positions.items()}


def deepened(position, most_bytes=1 << 20):
    """By the exact search alone, so that a lucky beam search cannot hide a win that it misses."""
    search = Deepening(position.columns, position.cells, position.home, most_bytes, 600, None)
    while (found := search.deepen(10**9)) is False:
        assert search.at_least < 60
    line = parse_line(found)
    assert len(line) == search.at_least
    assert position.settled().after(line).is_won
    return line, search


@functools.cache
def proved_length(position):
    return None if solve(position).verdict == Verdict.LOST else len(deepened(position)[0])


@every_count
def test_small_positions_have_the_length_that_breadth_first_search_finds(cells):
    lengths = {}
    for seed in range(1000):
        lengths |= breadth_first(endgame(seed, 3, cells, 3 + cells), most=400)
        if len(lengths) >= 500:
            break
    assert len(lengths) >= 500
    assert {position: proved_length(position) for position in lengths} == lengths


@every_count
def test_a_larger_position_needs_one_move_more_than_the_best_that_follows_it(cells):
    """Breadth-first search cannot reach these, but no other lengths obey this rule."""
    checked = 0
    # With little room a wrong pruning shows most, and a position costs least.
    for seed in range((100, 30, 10, 10, 10)[cells]):
        chance, position = random.Random(seed), endgame(seed, 7, cells, 8)
        while proved_length(position):
            after = list(children(position).values())
            lengths = [each for each in map(proved_length, after) if each is not None]
            assert proved_length(position) == 1 + min(lengths)
            checked += 1
            most = min(lengths) + (chance.random() < 0.4)
            position = chance.choice([p for p in after if proved_length(p) in range(most + 1)])
    assert checked > 50


@pytest.mark.parametrize("deal", ["ms-2", "ms-8", "ms-13", "ms-18", "ms-22", "ms-26"])
def test_deals_have_their_known_lengths(deal):
    layout = Deal.parse(deal).layout()
    found = shortest(layout, ANY)
    assert (found.is_proved, found.length) == (True, known_lengths()[deal])
    assert layout.settled().after(found.line).is_won


def test_a_full_table_costs_nodes_and_changes_no_answer():
    layout = Deal.parse("ms-3").layout()
    (_, roomy), (line, cramped) = (
        deepened(layout, most_bytes) for most_bytes in (1 << 26, 1 << 18)
    )
    assert len(line) == known_lengths()["ms-3"]
    assert cramped.nodes > roomy.nodes


@pytest.mark.parametrize("nodes", [0, 10, 300, 5000, 100_000])
def test_out_of_nodes_it_gives_a_true_bound_and_its_best_line(nodes):
    for deal in ("ms-1", "ms-5", "ms-9", "ms-27"):
        layout = Deal.parse(deal).layout()
        found = shortest(layout, Budget(nodes=nodes))
        assert 20 < found.at_least <= known_lengths()[deal]
        assert found.nodes <= nodes + 1
        if nodes >= 5000:
            assert layout.settled().after(found.line).is_won
        assert not found.is_proved or found.length == known_lengths()[deal]


def test_out_of_time_it_keeps_the_line_that_it_was_given():
    known = solve(HARD)
    found = shortest(HARD, Budget(seconds=0), known)
    assert (found.notation, found.is_proved) == (known.notation, False)
    assert 20 < found.at_least <= known_lengths()["ms-1"]


def test_an_earlier_answer_and_bound_are_not_sought_again():
    first = shortest(DEAL, ANY)
    assert shortest(DEAL, ANY, first, at_least=first.at_least) == first._replace(nodes=0)
    assert shortest(DEAL, ANY, first, at_least=LENGTH - 1).is_proved


def test_another_thread_can_stop_a_search():
    begun, stopped = threading.Event(), threading.Event()
    threading.Thread(target=lambda: begun.wait() and stopped.set()).start()
    resisting = Deal.parse("ms-1011").layout()
    found = shortest(resisting, ANY, solve(resisting), stop=lambda: begun.set() or stopped.is_set())
    assert found.verdict == Verdict.WINNABLE
    assert 20 < found.at_least < found.length


def test_an_error_in_stop_reaches_the_caller():
    search = Deepening(HARD.columns, HARD.cells, HARD.home, 1 << 20, 600, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        search.deepen(10**9)


def test_a_win_within_some_moves_is_found_or_ruled_out():
    assert win_within(DEAL, LENGTH - 1, ANY).verdict == Verdict.LOST
    assert win_within(DEAL, LENGTH, Budget(nodes=10)).verdict == Verdict.UNKNOWN
    for moves in (LENGTH, LENGTH + 3, 500):
        found = win_within(DEAL, moves, ANY)
        assert found.length <= moves
        assert DEAL.settled().after(found.line).is_won


def test_a_lost_position_has_no_shortest_win_and_a_won_one_needs_no_move():
    lost = shortest(Deal.parse("ms-11982").layout(), ANY)
    assert (lost.verdict, lost.is_proved) == (Verdict.LOST, False)
    won = shortest(Position((DECK[::-1], *[()] * 7)), ANY)
    assert (won.is_proved, won.length) == (True, 0)


def test_a_malformed_position_never_reaches_the_proof():
    with pytest.raises(BadBoard):
        shortest(replace(DEAL, home=(1, 0, 0, 0)), ANY, solve(DEAL))
