"""Mined puzzles and their judge, against searches that share no code with the solver."""

import itertools
import random

import pytest

from game import parse_line
from solver import Budget
from solver.analysis.choices import choices
from solver.analysis.mining import escapes, finishes, mine, ways
from solver.analysis.mining.themes import themes_of
from solver.analysis.puzzles import Kind, Puzzle, State, Theme, judge
from tests.solver import plain
from tests.support.positions import table
from tests.support.puzzles import ESCAPE, FINISH


def first(count, kind):
    found = ((seed, mine(seed, kind)) for seed in itertools.count())
    return dict(itertools.islice((pair for pair in found if pair[1]), count))


@pytest.fixture(scope="module")
def mined():
    return {Kind.FINISH: first(12, Kind.FINISH), Kind.ESCAPE: first(3, Kind.ESCAPE)}


def steps(puzzle):
    """Every choice at each step of the solution: the line, and the position after it."""
    for made in range(len(puzzle.solution)):
        line = puzzle.solution[:made]
        for move, after in choices(puzzle.position.after(line)).items():
            yield (*line, move), after


@pytest.mark.parametrize("kind", Kind)
def test_the_seed_decides_the_puzzle_and_its_solution_solves_it_at_the_last_move(mined, kind):
    for puzzle in mined[kind].values():
        assert judge(puzzle, puzzle.solution) == (State.SOLVED, len(puzzle.solution))
        assert judge(puzzle, puzzle.solution[:-1]) == (State.OPEN, None)
        assert puzzle.position == puzzle.position.settled()
        assert puzzle.themes
    assert mine(seed := min(mined[kind]), kind) == mined[kind][seed]
    assert len({puzzle.difficulty for puzzle in mined[kind].values()}) > 1


def test_a_finish_is_the_minimum_and_fails_at_just_the_moves_that_take_longer(mined):
    short = [puzzle for puzzle in mined[Kind.FINISH].values() if puzzle.goal <= 4]
    assert short
    for puzzle in short[:3]:
        assert not plain.wins_within(plain.state_of(puzzle.position), puzzle.goal - 1)
        for line, after in steps(puzzle):
            is_right = plain.wins_within(plain.state_of(after), puzzle.goal - len(line))
            assert (judge(puzzle, line) == (State.FAILED, len(line))) != is_right


def test_most_moves_lose_an_escape_and_no_losing_move_can_reach_its_goal(mined):
    for puzzle in mined[Kind.ESCAPE].values():
        failed = {line: at for line, at in steps(puzzle) if judge(puzzle, line)[0] == State.FAILED}
        assert sum(len(line) == 1 for line in failed) > len(choices(puzzle.position)) / 2
        for position in failed.values():
            most_home = max(sum(state[2]) for state in plain.within(position))
            assert most_home < puzzle.position.cards_home + puzzle.goal


def test_any_shortest_line_counts():
    lines = [(*FINISH.solution[:-1], move) for move in parse_line("62 64v3")]
    assert [judge(FINISH, line) for line in lines] == [(State.SOLVED, 4)] * 2


@pytest.mark.parametrize("puzzle", [FINISH, ESCAPE], ids=["finish", "escape"])
def test_what_follows_the_deciding_move_makes_no_difference(puzzle):
    longer = 0
    for line, after in steps(puzzle):
        if (judgement := judge(puzzle, line)).state != State.OPEN:
            for move in list(choices(after))[:2]:
                longer += 1
                assert judge(puzzle, (*line, move)) == judgement
    assert longer


def test_enough_cards_home_fail_an_escape_if_the_game_is_lost():
    position = table(
        *("QS 6S KS 5S", "4S 4C 3S 6D TH 9S 5D", "8C 3C 4D 2D 7C 7H", "5C 9D AH AS TD QD JS"),
        *("QH KD 8H 2C AD 5H", "KC TS 2H TC 3D", "6H JC AC 6C 2S 9C", "3H 8D JD 4H 8S KH QC JH"),
        cells="9H 7D 7S",
    )
    puzzle, bait = Puzzle(Kind.ESCAPE, position, 1), parse_line("5d")
    assert position.after(bait).cards_home == 1
    assert judge(puzzle, bait) == (State.FAILED, 1)
    assert judge(puzzle, parse_line("7d 76 73")) == (State.SOLVED, 3)


@pytest.mark.parametrize("kind", Kind)
def test_random_play_seldom_solves_one(mined, kind):
    chance, results = random.Random(1), []
    for puzzle in [*mined[kind].values()] * 5:
        line = ()
        while judge(puzzle, line).state == State.OPEN:
            line += (chance.choice(list(choices(puzzle.position.after(line)))),)
        results.append(judge(puzzle, line).state)
    assert results.count(State.SOLVED) <= len(results) / 4


def test_a_finish_that_only_takes_parking_what_is_in_the_way_is_rejected(monkeypatch):
    columns = ("7H JC KD QS", "TH 9C", "QH JS TD 9S 8H", "TS", "9H 8S", "KS QD", "JH")
    position = table(*columns, "KH QC JD TC 9D 8C", cells="KC", home=(7, 8, 6, 7))
    dull = Puzzle(Kind.FINISH, position, 3, parse_line("1b 1c 1d"))
    assert judge(dull, dull.solution).state == State.SOLVED
    monkeypatch.setattr(finishes, "candidates", lambda *_: [dull, FINISH])
    assert mine(1, Kind.FINISH).position == FINISH.position


def test_an_escape_that_only_takes_lifting_a_few_cards_off_an_ace_is_rejected(monkeypatch):
    position = table(
        *("5H KH JH JS 4H", "6C 3C 7H 3S QD TD 3H", "9C 5C AH 6S 8D 9D 2H", "2D 7C JC JD 4C 3D TH"),
        *("5S AC 8C 8H KS 8S 7D", "TS 9H TC", "QC 9S 4D 5D 2C QS", "4S QH KD 7S KC"),
        cells="6D 6H",
        home=(0, 1, 0, 2),
    )
    monkeypatch.setattr(escapes, "_is_hard", lambda _: True)
    monkeypatch.setattr(escapes, "_careless_game", lambda *_: [position])

    def sources():
        found = escapes.candidates(iter([position]), ways.Ways(), random.Random(1))
        return [move.source for puzzle in found for move in puzzle.solution]

    assert sources() == []
    monkeypatch.setattr(escapes, "LONG_DIG", 4)
    assert sources() == ["3"] * 4


def test_the_theme_is_the_idea_of_the_solution_and_not_a_wasted_move_home():
    columns = ("6H QS KS QD JS", "KH QC JD", "JH TC 9D 8C", "8S 7H", "JC TH 9C 8H 7C")
    position = table(*columns, "TS TD 9S 8D", "KC QH", "KD", cells="9H", home=(6, 7, 5, 7))
    puzzle = Puzzle(Kind.FINISH, position, 3, parse_line("8b 18v3 1c"))
    assert judge(puzzle, puzzle.solution).state == State.SOLVED
    assert themes_of(puzzle, [parse_line("5h")], ways.Ways()) == (Theme.COLUMNS,)


def test_no_escape_is_made_where_a_search_runs_out(mined, monkeypatch):
    monkeypatch.setattr(ways, "DECIDING", Budget(nodes=30))
    assert not any(mine(seed, Kind.ESCAPE) for seed in mined[Kind.ESCAPE])


@pytest.mark.parametrize("kind", Kind)
def test_mining_stops_when_it_is_told_to(mined, kind):
    asked = itertools.count()
    assert mine(min(mined[kind]), kind, lambda: next(asked) >= 5) is None
    assert next(asked) == 6
