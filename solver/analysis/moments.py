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
from game.words import describe, name_cards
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
    text: str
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


def blame(turn: Turn) -> str:
    """What a move that closed the last winning line did, in a sentence."""
    move = Move.parse(turn.action)
    if _fills_cells(turn):
        return f"Parking {name_cards(turn.before, move)} took your last free cell."
    if () in turn.before.columns and () not in turn.after.columns:
        return f"Moving {name_cards(turn.before, move)} filled your last empty column."
    return f"Moving {describe(turn.before, move)} closed the last way through."


def _strongest(moments: Iterator[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda moment: -moment.weight)[:MOST_OF_A_KIND]


def _fills_cells(turn: Turn) -> bool:
    return None in turn.before.cells and None not in turn.after.cells


def _waste(turn: Turn, survey: Survey) -> int:
    """How many moves longer this one made the shortest game known."""
    return survey[turn.after].length + 1 - survey[turn.before].length


def _escapes(turns: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    for turn in turns:
        before, after = survey[turn.before], survey[turn.after]
        if (before.verdict, after.verdict) == (Verdict.WINNABLE, Verdict.LOST):
            text = f"{blame(turn)} No win was left, and you did well to go back."
            yield Moment(turn.seq, Kind.ESCAPE, text, 100, before.notation)


def _detours(kept: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    for wasteful, group in itertools.groupby(kept, lambda turn: _waste(turn, survey) > 0):
        stretch = list(group)
        cost = sum(_waste(turn, survey) for turn in stretch)
        if wasteful and cost >= 2:
            first = stretch[0]
            what = describe(first.before, Move.parse(first.action))
            text = f"Moving {what} began a detour, {cost} moves longer than the best way found."
            yield Moment(first.seq, Kind.DETOUR, text, 12 * cost, survey[first.before].notation)


def _long_thinks(turns: Sequence[Turn]) -> Iterator[Moment]:
    # The first move is left out: reading the deal is time well spent.
    thinks = [(turn.at - last.at, turn) for last, turn in itertools.pairwise(turns)]
    usual = statistics.median([ms for ms, _ in thinks] or [0])
    for ms, turn in thinks:
        if is_move(turn.action) and ms >= max(SHORTEST_LONG_THINK_MS, 3 * usual):
            what = describe(turn.before, Move.parse(turn.action))
            text = f"You thought for {round(ms / 1000)} seconds before moving {what}."
            yield Moment(turn.seq, Kind.LONG_THINK, text, 50 * ms / (ms + 30_000))


def _full_cells(kept: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    for turn in filter(_fills_cells, kept):
        yield Moment(turn.seq, Kind.CELLS_FULL, blame(turn), 15 + 8 * _waste(turn, survey))


def _small_cards(kept: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    for turn in kept:
        target = COLUMNS.find(Move.parse(turn.action).target)
        if target < 0 or turn.before.columns[target] or not turn.after.columns[target]:
            continue
        card = turn.after.columns[target][0]
        if card.rank <= SMALL_RANK:
            text = f"The {card.name} took an empty column, and little can be built on it."
            yield Moment(turn.seq, Kind.SMALL_CARD, text, 14 + 8 * _waste(turn, survey))
