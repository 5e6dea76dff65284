import itertools

import pytest

from game import Deal
from solver import Budget, Verdict, shortest, win_within
from tests.support.positions import endgame
from tests.support.shortest import known_lengths

ANY = Budget()
DEAL, LENGTH = Deal.parse("ms-18").layout(), 28


def breadth_first(start):
    """The length of the shortest win, by the engine alone; None if there is none."""
    if start.is_won:
        return 0
    seen, layer = set(), [start]
    for length in itertools.count(1):
        parents, layer = layer, []
        for parent in parents:
            for child in map(parent.play, parent.legal_moves()):
                if child.is_won:
                    return length
                if (key := (frozenset(child.columns), frozenset(child.cells))) not in seen:
                    seen.add(key)
                    layer.append(child)
        if not layer:
            return None


def proved_length(position):
    found = shortest(position, ANY)
    if found.verdict == Verdict.LOST:
        return None
    assert found.is_proved
    assert position.settled().after(found.line).is_won
    return found.length


@pytest.mark.parametrize("cells", range(5))
def test_small_positions_have_the_length_that_breadth_first_search_finds(cells):
    for seed in range(60):
        position = endgame(seed, 3, cells, 6)
        assert proved_length(position) == breadth_first(position)


@pytest.mark.parametrize("deal", ["ms-2", "ms-3", "ms-18"])
def test_deals_have_their_known_lengths(deal):
    assert proved_length(Deal.parse(deal).layout()) == known_lengths()[deal]


def test_a_win_within_some_moves_is_found_or_ruled_out():
    assert win_within(DEAL, LENGTH - 1, ANY).verdict == Verdict.LOST
    assert win_within(DEAL, LENGTH, Budget(nodes=10)).verdict == Verdict.UNKNOWN
    for moves in (LENGTH, LENGTH + 3, 500):
        found = win_within(DEAL, moves, ANY)
        assert found.length <= moves
        assert DEAL.settled().after(found.line).is_won


def test_a_search_that_is_asked_to_stop_ends_unproved():
    found = shortest(Deal.parse("ms-1").layout(), ANY, stop=lambda: True)
    assert not found.is_proved
    assert 0 < found.at_least <= known_lengths()["ms-1"]
