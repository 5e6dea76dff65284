"""Two puzzles that the miner once found, written out so that retuning it changes no test."""

import json

from game import format_line, parse_line
from solver.analysis.choices import choices
from solver.analysis.puzzles import Kind, Puzzle, State, Theme, judge
from tests.support.positions import table

FINISH = Puzzle(
    Kind.FINISH,
    table(
        *("7C 5S JC TH 9S 8D 7S 6D", "KC 8H", "KS QD JS", "", "", "9C QH", "KD QS JH TC 9D 8C"),
        "7D 5H KH QC JD TS 9H 8S 7H 6S",
        cells="6C TD 6H",
        home=(5, 5, 4, 4),
    ),
    4,
    parse_line("16 12 81v8 62"),
    (Theme.HOME, Theme.CELLS),
)
ESCAPE = Puzzle(
    Kind.ESCAPE,
    table(
        *("5H 8D 4H 7C QS AH 8S", "7D 9S 6C 5D JH", "AS 7H 9C JC 9D KS QH", "6H 2S TC 6S 9H 4C 2D"),
        *("AC 6D TD QC 2C 5C", "KD KH 7S 3H 3C JD", "KC 4D TS 2H 3S", "JS 5S AD 3D QD TH"),
        cells="4S 8C 8H",
    ),
    2,
    parse_line("1d 21 a2 7a"),
    (Theme.PARKING,),
)


def solution(puzzle):
    return list(map(str, puzzle.solution))


def miss(puzzle, after=0):
    """That many moves of the solution, and one that fails it."""
    good = puzzle.solution[:after]
    lines = ((*good, move) for move in choices(puzzle.position.after(good)))
    return next(list(map(str, line)) for line in lines if judge(puzzle, line).state == State.FAILED)


def stock(site):
    """Gives a real server a few copies of each, which suit a newcomer."""
    for puzzle in (FINISH, ESCAPE) * 3:
        board, line = json.dumps(puzzle.position.to_json()), format_line(puzzle.solution)
        row = (str(puzzle.kind), board, puzzle.goal, line, " ".join(puzzle.themes), 1200, 200)
        columns = "kind, board, goal, solution, themes, rating, sigma"
        site.sql(f"INSERT INTO puzzles_puzzle ({columns}) VALUES {row}")
