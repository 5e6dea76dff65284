"""The moments of a game that are worth a second look."""

import itertools
import statistics
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from game import Line, Move
from game.log import Turn, is_move
from game.moves import CELLS
from solver.analysis.choices import few_keep_the_win, none_is_as_short
from solver.analysis.mistakes import Fault, is_small_card, takes_last_cell
from solver.analysis.plans import purpose
from solver.analysis.remarks import Code, Remark, move_of
from solver.analysis.survey import Survey
from solver.search import Verdict

SHORTEST_LONG_THINK_MS = 8_000
MOST_OF_A_KIND = 3
_MOST_JUDGED = 25
_FEWEST_CHOICES = 6
_FORESIGHT = 3
"""Moves to its goal, from which a move is not obvious."""
_WORTH_PROVING = range(8, 25)
"""Moves left. With fewer the way is plain, and with more the proofs are slow."""


class MomentKind(StrEnum):
    CELLS_FULL = "cells_full"
    """A move took the last cell. It is a fault only if it cost moves."""
    SMALL_CARD = "small_card_in_empty_column"
    """A move gave a column to a small card. This too is a fault only if it cost moves."""
    DETOUR = "detour"
    """A move or a circle made the win longer."""
    LONG_THINK = "long_think"
    """The player paused for far longer than they usually do."""
    WENT_BACK = "undid_out_of_lost"
    """A move lost the game, and was taken back."""
    TOOK_BACK = "took_back"
    """Moves were undone from a position that could still be won."""
    GOOD_MOVE = "good_move"
    """Most other moves are proved to lose, or all of them to be slower."""


class Moment(NamedTuple):
    seq: int
    """Of the game just after the move in question, or the first of a stretch."""
    kind: MomentKind
    remark: Remark
    line: Line = ()
    """A better way on from just before that move."""
    fault: Fault | None = None


def praise(turns: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    """Praises at most one move: one that few others would have matched, and not an obvious one."""
    good = [
        turn
        for turn in turns
        if survey[turn.after].verdict == Verdict.WINNABLE
        and survey[turn.after].length >= _WORTH_PROVING.start
        and survey.loss(turn) <= 0
        and turn.after.home == turn.before.home
    ]
    found = max(_kept_wins(good), key=_rarity, default=None) or next(_shortest(good, survey), None)
    if found:
        turn, remark = found
        yield Moment(turn.seq, MomentKind.GOOD_MOVE, remark)


def _rarity(found: tuple[Turn, Remark]) -> float:
    return found[1].moves / found[1].times


def _kept_wins(turns: Sequence[Turn]) -> Iterator[tuple[Turn, Remark]]:
    cramped = (t for t in turns if t.before.cells.count(None) + t.before.columns.count(()) <= 1)
    for turn in itertools.islice(cramped, _MOST_JUDGED):
        if few := few_keep_the_win(turn.before, Move.parse(turn.action)):
            yield turn, Remark(Code.KEPT_THE_WIN, move_of(turn), moves=few[0], times=few[1])


def _shortest(turns: Sequence[Turn], survey: Survey) -> Iterator[tuple[Turn, Remark]]:
    provable = (turn for turn in turns if survey[turn.after].length in _WORTH_PROVING)
    for turn in itertools.islice(provable, _MOST_JUDGED):
        move, rest = Move.parse(turn.action), survey[turn.after].line
        plan, _ = purpose(turn.before, (move, *rest))
        if plan is None or len(plan.steps) < _FORESIGHT or move.source in CELLS:
            continue
        few = none_is_as_short(turn.before, move, len(rest))
        if few and few.choices >= _FEWEST_CHOICES:
            code = Code.FOUND_THE_SHORTEST
            yield turn, Remark(code, move_of(turn), goal=plan.goal, moves=few.choices)


def long_thinks(turns: Sequence[Turn]) -> Iterator[Moment]:
    # The first move is left out: reading the deal is time well spent.
    thinks = [(turn.at - last.at, turn) for last, turn in itertools.pairwise(turns)]
    usual = statistics.median([ms for ms, _ in thinks] or [0])
    moves = sorted((each for each in thinks if is_move(each[1].action)), key=lambda each: -each[0])
    for ms, turn in moves[:MOST_OF_A_KIND]:
        if ms >= max(SHORTEST_LONG_THINK_MS, 3 * usual):
            remark = Remark(Code.LONG_THINK, move_of(turn), seconds=round(ms / 1000))
            yield Moment(turn.seq, MomentKind.LONG_THINK, remark)


def risks(turns: Sequence[Turn]) -> Iterator[Moment]:
    """Full cells, and small cards in empty columns. Neither is a fault in itself."""
    for turn in turns:
        move = move_of(turn)
        # Any use of a single cell fills it, so that alone is not worth a look.
        if takes_last_cell(turn.before, turn.after) and len(turn.after.cells) > 1:
            yield Moment(turn.seq, MomentKind.CELLS_FULL, Remark(Code.TOOK_LAST_CELL, move))
        elif is_small_card(move) and turn.after.columns.count(()) < turn.before.columns.count(()):
            yield Moment(turn.seq, MomentKind.SMALL_CARD, Remark(Code.SMALL_CARD, move))
