"""Escape puzzles, from a careless game of a hard deal."""

import contextlib
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from game import Line, Move, Position
from game.moves import CELLS, COLUMNS, HOME
from solver.analysis.choices import arrangement
from solver.analysis.difficulty import share_that_win
from solver.analysis.mining.ways import DECIDING, Unproved, Ways
from solver.analysis.puzzles import Kind, Puzzle
from solver.analysis.reach import reach
from solver.search import Budget, Verdict, solve

MOVES = range(4, 10)
"""In the shortest way out."""
MOST_POSITIONS = 300
"""That tries can come to. The miner decides every one, so the judge never meets a hard one."""
LONG_DIG = 6
"""Moves. In fewer, lifting whatever lies on the wanted cards is seen at a glance."""
_MOST_RIGHT = 0.4
_GAME_MOVES = 40
_CARELESSNESS = 0.7
_AT_A_GLANCE = Budget(nodes=200)
_WHOLE_GAME = 100


def candidates(deals: Iterator[Position], ways: Ways, chance: random.Random) -> Iterator[Puzzle]:
    start = next(filter(_is_hard, deals))
    game = {arrangement(position): position for position in _careless_game(start, ways, chance)}
    for position in reversed(game.values()):  # The later, the less it looks like any other deal.
        with contextlib.suppress(Unproved):
            puzzle = Puzzle(Kind.ESCAPE, position, goal=1)
            is_tight = _is_cramped(position, ways) and ways.is_narrow(puzzle, _MOST_RIGHT)
            if is_tight and (found := _with_a_fair_goal(puzzle, ways)):
                yield found


def difficulty(puzzle: Puzzle) -> float:
    """Those who would lose the game even after the escape are left out."""
    before = share_that_win(puzzle.position, _WHOLE_GAME)
    after = share_that_win(puzzle.position.after(puzzle.solution), _WHOLE_GAME)
    return max(1 - before / after, 0) if after else 1


def _is_hard(deal: Position) -> bool:
    """Plainly lost with two cells. Such a deal has several times the tight spots of another."""
    return solve(replace(deal, cells=(None, None)), _AT_A_GLANCE).verdict == Verdict.LOST


def _careless_game(position: Position, ways: Ways, chance: random.Random) -> Iterator[Position]:
    """Mostly any move that happens to keep the win, and otherwise a step towards it."""
    win = solve(position, DECIDING).line
    for _ in range(_GAME_MOVES):
        if not win:
            return
        ways.give_way()
        yield position
        if chance.random() < _CARELESSNESS:
            after = position.play(chance.choice(position.legal_moves()))
            if other_win := solve(after, DECIDING).line:
                position, win = after, other_win
                continue
        position, win = position.play(win[0]), win[1:]


def _is_cramped(position: Position, ways: Ways) -> bool:
    """A quick first test: there is a little room, and most ways of using it lose."""
    room = [name for name, card in zip(CELLS, position.cells, strict=True) if card is None]
    room += [name for name, column in zip(COLUMNS, position.columns, strict=True) if not column]
    if len(room) not in (1, 2):
        return False
    moves = (Move(name, room[0]) for name in COLUMNS if name not in room)
    harmless = (move for move in moves if ways.is_winnable(position.play(move)))
    return not any(islice(harmless, 3, None))


def _with_a_fair_goal(puzzle: Puzzle, ways: Ways) -> Puzzle | None:
    """Returns the smallest goal that no losing move can reach.

    So whoever sees a way to the goal is right, and need not see the rest of the game.
    """
    start = puzzle.position
    while True:
        found = list(islice(ways.within(puzzle), MOST_POSITIONS + 1))
        if len(found) > MOST_POSITIONS:
            return None
        ways_out = [way for way in found if puzzle.is_at_goal(way[1]) and ways.is_winnable(way[1])]
        solution, end = ways_out[0]
        if len(solution) > MOVES[-1] or end.is_won:
            return None
        lost = (position for _, position in found if not ways.is_winnable(position))
        bait = max(_most_cards_home(position, ways) for position in lost) - start.cards_home
        if bait < puzzle.goal and len(solution) in MOVES:
            is_plain = any(_is_a_short_dig(start, *way) for way in ways_out)
            return None if is_plain else replace(puzzle, solution=solution)
        puzzle = replace(puzzle, goal=max(bait, puzzle.goal) + 1)


def _is_a_short_dig(start: Position, line: Line, end: Position) -> bool:
    """Says whether each move goes home, or lifts a card from above one that is home by the end."""

    def digs(position: Position, move: Move) -> bool:
        pile = position.columns[COLUMNS.index(move.source)] if move.source in COLUMNS else ()
        return move.target == HOME or any(card.rank <= end.home[card.suit] for card in pile)

    return len(line) < LONG_DIG and all(map(digs, start.trail(line), line))


def _most_cards_home(lost: Position, ways: Ways) -> int:
    """No line from there has more."""
    ways.give_way()
    ahead = reach(lost, DECIDING.nodes)
    if ahead.moves is not None:
        raise Unproved
    return sum(soonest is not None for soonest in ahead.soonest_home.values())
