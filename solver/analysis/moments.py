"""The moments of a won game that are worth a second look, best first."""

import itertools
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from game import Move
from game.log import Turn, is_move, kept_turns
from game.moves import COLUMNS
from solver.analysis.remarks import Code, Remark, blame, move_of, takes_last_cell
from solver.analysis.survey import Survey
from solver.search import Verdict

SMALL_RANK = 5
SHORTEST_LONG_THINK_MS = 8_000
MOST_OF_A_KIND = 3


class Kind(StrEnum):
    CELLS_FULL = "cells_full"
    SMALL_CARD = "small_card_in_empty_column"
    DETOUR = "detour"
    LONG_THINK = "long_think"
    ESCAPE = "undid_out_of_lost"


class Moment(NamedTuple):
    seq: int
    """Of the game just after the move in question."""
    kind: Kind
    remark: Remark
    weight: float
    line: str = ""
    """A better way on from just before that move."""


def find_moments(turns: Sequence[Turn], survey: Survey) -> list[Moment]:
    kept = kept_turns(turns)
    moments = [
        *_strongest(_escapes(turns, survey)),
        *_strongest(_detours(kept, survey)),
        *_strongest(_long_thinks(turns)),
        *_full_cells(kept, survey),
        *_small_cards(kept, survey),
    ]
    # Each repeat of a kind counts for less, so that the top three tell three things.
    seen: Counter[Kind] = Counter()
    ranked = []
    for moment in sorted(moments, key=lambda moment: -moment.weight):
        ranked.append(moment._replace(weight=moment.weight * 0.6 ** seen[moment.kind]))
        seen[moment.kind] += 1
    return sorted(ranked, key=lambda moment: (-moment.weight, moment.seq))


def _strongest(moments: Iterator[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda moment: -moment.weight)[:MOST_OF_A_KIND]


def _waste(turn: Turn, survey: Survey) -> int:
    """How many moves longer this one made the shortest game known."""
    return survey[turn.after].length + 1 - survey[turn.before].length


def _escapes(turns: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    for turn in turns:
        before, after = survey[turn.before], survey[turn.after]
        if (before.verdict, after.verdict) == (Verdict.WINNABLE, Verdict.LOST):
            remark = Remark(Code.WENT_BACK, cause=blame(turn))
            yield Moment(turn.seq, Kind.ESCAPE, remark, 100, before.notation)


def _detours(kept: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    for wasteful, group in itertools.groupby(kept, lambda turn: _waste(turn, survey) > 0):
        stretch = list(group)
        cost = sum(_waste(turn, survey) for turn in stretch)
        if wasteful and cost >= 2:
            first = stretch[0]
            remark = Remark(Code.DETOUR, move_of(first), extra_moves=cost)
            yield Moment(first.seq, Kind.DETOUR, remark, 12 * cost, survey[first.before].notation)


def _long_thinks(turns: Sequence[Turn]) -> Iterator[Moment]:
    # The first move is left out: reading the deal is time well spent.
    thinks = [(turn.at - last.at, turn) for last, turn in itertools.pairwise(turns)]
    usual = statistics.median([ms for ms, _ in thinks] or [0])
    for ms, turn in thinks:
        if is_move(turn.action) and ms >= max(SHORTEST_LONG_THINK_MS, 3 * usual):
            remark = Remark(Code.LONG_THINK, move_of(turn), seconds=round(ms / 1000))
            yield Moment(turn.seq, Kind.LONG_THINK, remark, 50 * ms / (ms + 30_000))


def _full_cells(kept: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    for turn in filter(takes_last_cell, kept):
        waste = _waste(turn, survey)
        # Any use of a single cell fills it, so that alone is not worth a look.
        if len(turn.after.cells) > 1 or waste > 0:
            yield Moment(turn.seq, Kind.CELLS_FULL, blame(turn), 15 + 8 * waste)


def _small_cards(kept: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    for turn in kept:
        target = COLUMNS.find(Move.parse(turn.action).target)
        if target < 0 or turn.before.columns[target] or not turn.after.columns[target]:
            continue
        card = turn.after.columns[target][0]
        if card.rank <= SMALL_RANK:
            remark = Remark(Code.SMALL_CARD, card=str(card))
            yield Moment(turn.seq, Kind.SMALL_CARD, remark, 14 + 8 * _waste(turn, survey))
