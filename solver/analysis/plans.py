"""What a line is for: the first thing worth having that it gains, and the steps to that."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game import DECK, Card, Line, Move, Position
from game.words import CardMove
from solver.analysis.choices import arrangement

A_FEW_MOVES = 6
_LONGEST_REORDERED = 12


class Aim(StrEnum):
    HOME = "home"
    """The card goes home."""
    COLUMN = "column"
    """The column that starts with the card is emptied, and there is one more empty column."""
    CELL = "cell"
    """The card leaves the cells."""


@dataclass(frozen=True, slots=True)
class Gain:
    aim: Aim
    card: str


@dataclass(frozen=True, slots=True)
class Step:
    move: CardMove
    gains: tuple[Gain, ...]
    uncovers: str | None = None
    """A card that it lays free, and a later step moves or builds on."""
    holds: str | None = None
    """A card that the next step lays on the one moved."""


@dataclass(frozen=True, slots=True)
class Plan:
    goal: Gain
    steps: tuple[Step, ...]
    """The last one gains the goal."""


def gains(before: Position, after: Position) -> tuple[Gain, ...]:
    """Returns what one move gains."""
    found = []
    if after.home != before.home:
        gone = (
            card for card in DECK if before.home[card.suit] < card.rank <= after.home[card.suit]
        )
        found += [Gain(Aim.HOME, str(card)) for card in gone]
    if after.columns.count(()) > before.columns.count(()):
        pairs = zip(before.columns, after.columns, strict=True)
        found += [Gain(Aim.COLUMN, str(was[0])) for was, now in pairs if was and not now]
    found += [
        Gain(Aim.CELL, str(card)) for card in before.cells if card and card not in after.cells
    ]
    return tuple(found)


def goals(position: Position, line: Line) -> Iterator[tuple[int, Gain]]:
    """Returns what a line gains, each after how many moves.

    Only a covered card's going home counts.
    """
    covered = {str(card) for column in position.columns for card in column[:-1]}
    for count, move in enumerate(line, start=1):
        before, position = position, position.play(move)
        for gain in gains(before, position):
            if gain.aim != Aim.HOME or gain.card in covered:
                yield count, gain


def purpose(position: Position, line: Line) -> tuple[Plan | None, Line]:
    """Returns the plan that a winning line starts with, and the line with that plan's steps first.

    Freeing a card is what a player can best look for, so room is the goal only if no card is near.
    """
    at_hand = {Gain(Aim.CELL, str(card)) for card in position.cells if card}
    at_hand |= {Gain(Aim.COLUMN, str(column[0])) for column in position.columns if column}
    room = None
    for _, goal in goals(position, line):
        if goal.aim == Aim.HOME:
            found = plan_for(position, line, goal)
            return plan_for(position, line, room) if room and _is_long(found[0]) else found
        room = room or (goal if goal in at_hand else None)
    return None, line


def _is_long(plan: Plan) -> bool:
    return len(plan.steps) > A_FEW_MOVES


def plan_for(position: Position, line: Line, goal: Gain) -> tuple[Plan, Line]:
    """A search plays unrelated moves in any order. Here those that `goal` can do without wait."""
    trail = position.trail(line)
    given = moves = list(map(CardMove.of, trail, line))
    count = _moves_to(goal, trail)
    ahead = trail[: count + 1]
    end = arrangement(ahead[-1])
    length = count
    for index in reversed(range(count - 1 if count <= _LONGEST_REORDERED else 0)):
        order = [*moves[:index], *moves[index + 1 : length], moves[index], *moves[length:]]
        tried = ahead[:index] + _follow(ahead[index], order[index:count])[0]
        if len(tried) > count and arrangement(tried[-1]) == end and _moves_to(goal, tried) < length:
            moves, ahead, length = order, tried, _moves_to(goal, tried)
    if moves is not given:
        line = _follow(position, moves)[1]
    return Plan(goal, _steps(moves[:length], ahead)), line


def _moves_to(goal: Gain, trail: Sequence[Position]) -> int:
    pairs = enumerate(itertools.pairwise(trail), start=1)
    return next((count for count, pair in pairs if goal in gains(*pair)), len(trail))


def _follow(position: Position, moves: Sequence[CardMove]) -> tuple[list[Position], Line]:
    """Plays the line as far as the moves are legal."""
    trail = [position]
    line: list[Move] = []
    for each in moves:
        if (move := each.on(trail[-1])) is None:
            break
        line.append(move)
        trail.append(trail[-1].play(move))
    return trail, tuple(line)


def _steps(moves: Sequence[CardMove], trail: Sequence[Position]) -> tuple[Step, ...]:
    steps = []
    for index, move in enumerate(moves):
        before, after = trail[index : index + 2]
        used = {card for later in moves[index + 1 :] for card in (later.card, later.onto)}
        laid_free = sorted(map(str, _free_cards(after) - _free_cards(before)))
        uncovers = next((card for card in laid_free if card in used and card != move.card), None)
        held = (later.card for later in moves[index + 1 : index + 2] if later.onto == move.card)
        steps.append(Step(move, gains(before, after), uncovers, next(held, None)))
    return tuple(steps)


def _free_cards(position: Position) -> set[Card]:
    return {*(column[-1] for column in position.columns if column), *filter(None, position.cells)}
