"""Why one move is worse than another: what it did that a better way does not do."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game import Card, Line, Move, Position
from game.moves import COLUMNS
from game.words import CardMove
from solver.analysis.choices import arrangement, choices
from solver.analysis.plans import A_FEW_MOVES, Aim, Gain, Plan, goals, plan_for, purpose
from solver.analysis.reach import DeadEnd, Reach, reach
from solver.lines import short_win
from solver.search import Budget

SMALL_RANK = 5
MOST_STEPS = 8
_DECIDING = Budget(nodes=20_000)
_SHORTENING = Budget(nodes=6_000)
_MOST_ALTERNATIVES = 6
_FIRST_FEW = 4
_NEARBY_POSITIONS = 8_000
_AIMS = {"cell": Aim.CELL, "empty_column": Aim.COLUMN}


class Fault(StrEnum):
    """A kind of mistake. These are stored, so each keeps its name and meaning for good."""

    HOME_TOO_SOON = "home_too_soon"
    """It sent a card home, and the better way lays another card on that one."""
    HOME_BY_HAND = "home_by_hand"
    """It sent a card home, which the better way lets go by itself."""
    LAST_CELL = "last_cell"
    """It took the last cell, which the better way leaves free."""
    NO_CELL_BACK = "no_cell_back"
    """It took the last cell, and rules out or delays the better way of getting one back."""
    PARKED_HOLDER = "parked_holder"
    """It parked a card, and the better way lays another card on that one."""
    WRONG_CARD_PARKED = "wrong_card_parked"
    """It parked a card, and the better way parks another."""
    NEEDLESS_PARKING = "needless_parking"
    """It parked a card, and the better way parks none."""
    SMALL_CARD = "small_card"
    """It gave an empty column to a small card."""
    LAST_COLUMN = "last_column"
    """It filled the last empty column, which the better way leaves empty."""
    COLUMN_TAKEN = "column_taken"
    """It filled the last empty column, which the better way gives to another card."""
    PLACE_TAKEN = "place_taken"
    """It built on a card, where the better way builds another."""
    BURIED = "buried"
    """It built on a column that the better way digs into."""
    SPLIT_RUN = "split_run"
    """It moved the end of a run, which the better way moves whole."""
    NEEDLESS_MOVE = "needless_move"
    """The better way never makes this move."""
    WRONG_ORDER = "wrong_order"
    """The better way makes this move later, with as many cards."""
    IDLE_MOVE = "idle_move"
    """It went from cell to cell, or took a whole column to an empty one."""
    CIRCLE = "circle"
    """The moves led back to an earlier position."""
    NEEDLESS_UNDO = "needless_undo"
    """It took back moves that had led nearer to the win, or that were played again."""
    FALSE_START = "false_start"
    """The moves led no nearer to the win, and were taken back for good."""


class Contrast(StrEnum):
    """What becomes of a better way's goal after the move that was played."""

    NEVER = "never"
    LATER = "later"


@dataclass(frozen=True, slots=True)
class Mistake:
    move: CardMove
    fault: Fault | None
    """None if the two ways differ in nothing that has a name."""
    card: str | None = None
    """The card that suffered by it, or that should have had its place."""
    better: Plan | None = None
    contrast: Contrast | None = None
    later: CardMove | None = None
    """The better way's first move that carries the same card, if that is another move."""
    stays: bool = False
    """The better way never moves that card, which goes home by itself."""


class Explanation(NamedTuple):
    mistake: Mistake
    line: Line
    """A win from before the move, which starts with the better way's steps."""
    dead_end: DeadEnd | None = None


def explain_loss(position: Position, move: Move, win: Line) -> Explanation:
    """`win` wins from `position`, and no win is left after `move`.

    Several moves may keep a win. The one shown is the one whose point is soonest seen.
    """
    after = position.play(move)
    ahead = reach(after)
    others = itertools.islice(_other_wins(position, {move, win[0]}), _MOST_ALTERNATIVES)
    lines = [win, *(line for line in others if len(line) <= len(win) + 1)]
    best = min((_compare(position, move, line, ahead) for line in lines), key=_obscurity)
    return best._replace(dead_end=DeadEnd.of(after, ahead))


def explain_cost(position: Position, move: Move, win: Line) -> Explanation:
    """`win` is shorter than any win from `position` that starts with `move`."""
    ahead = reach(position.play(move), _NEARBY_POSITIONS, MOST_STEPS)
    return _compare(position, move, win, ahead)


def name_mistake(position: Position, move: Move, win: Line) -> Mistake:
    """Compares `move` with the first few moves of `win` as they come, which takes no search."""
    return _Ways(position, move, win, min(len(win), _FIRST_FEW)).mistake()


def takes_last_cell(before: Position, after: Position) -> bool:
    return None in before.cells and None not in after.cells


def is_small_card(move: CardMove) -> bool:
    return move.to == "empty_column" and Card.parse(move.card).rank <= SMALL_RANK


def _other_wins(position: Position, left_out: set[Move]) -> Iterator[Line]:
    for move, after in choices(position).items():
        if move not in left_out and (rest := short_win(after, _DECIDING, _SHORTENING).line):
            yield (move, *rest)


def _obscurity(found: Explanation) -> int:
    mistake = found.mistake
    steps = mistake.better.steps if mistake.better else ()
    is_vague = mistake.fault in (None, Fault.NEEDLESS_MOVE, Fault.WRONG_ORDER)
    weakness = {Contrast.NEVER: 0, Contrast.LATER: 5, None: 9}[mistake.contrast]
    # Parking a card and then taking it out again "gets a cell back", and teaches nothing.
    is_idle = any(
        one.move.card == other.move.card and not one.gains
        for one, other in itertools.pairwise(steps)
    )
    return len(steps) + len(found.line) + 3 * is_vague + weakness + 50 * is_idle


def _compare(position: Position, move: Move, win: Line, ahead: Reach) -> Explanation:
    plan, line, contrast = _better_way(position, move, win, ahead)
    ways = _Ways(position, move, line, len(plan.steps) if plan else len(line))
    return Explanation(ways.mistake(plan, contrast), line)


def _better_way(
    position: Position, move: Move, win: Line, ahead: Reach
) -> tuple[Plan | None, Line, Contrast | None]:
    """Steps to something that `move` puts off or rules out, or else just the line's purpose."""
    firsts: dict[tuple[Aim, Contrast], tuple[Plan, Line]] = {}
    for _, goal in goals(position, win[: 2 * MOST_STEPS]):
        soonest = _soonest(goal, ahead)
        contrast = Contrast.NEVER if ahead.moves is None and soonest is None else Contrast.LATER
        if (goal.aim, contrast) not in firsts and soonest != 0:
            plan, line = plan_for(position, win, goal)
            if len(plan.steps) <= MOST_STEPS and ahead.rules_out(soonest, len(plan.steps) - 1):
                firsts[goal.aim, contrast] = plan, line
    if not firsts:
        return *purpose(position, win), None
    room = CardMove.of(position, move).to

    def rank(key: tuple[Aim, Contrast]) -> tuple[bool, bool, int]:
        steps = firsts[key][0].steps
        # The closest comparison spends the same kind of room as the move did, and gets it back.
        spends_it_too = len(steps) <= A_FEW_MOVES and any(step.move.to == room for step in steps)
        is_closest = spends_it_too and key[0] == _AIMS.get(room)
        return key[1] != Contrast.NEVER, not is_closest, len(steps)

    best = min(firsts, key=rank)
    return *firsts[best], best[1]


def _soonest(goal: Gain, ahead: Reach) -> int | None:
    if goal.aim == Aim.HOME:
        return ahead.soonest_home[Card.parse(goal.card)]
    return ahead.soonest_free_cell if goal.aim == Aim.CELL else ahead.soonest_empty_column


class _Ways:
    """The move that was played, beside a better line whose first few `steps` are shown."""

    def __init__(self, before: Position, move: Move, line: Line, shown: int) -> None:
        self.before, self.after = before, before.play(move)
        self.played = CardMove.of(before, move)
        self.target = COLUMNS.find(move.target)
        trail = before.trail(line)
        self.line = list(map(CardMove.of, trail, line))
        self.steps, self.passed = self.line[:shown], trail[1 : shown + 1]
        self.made_from = list(zip(self.steps, trail, strict=False))
        card, carried = Card.parse(self.played.card), map(Position.cards_moved, trail, line)
        carriers = (each for each, cards in zip(self.line, carried, strict=True) if card in cards)
        self.carrier = next(carriers, None)
        """The line's first move that carries the card that was played."""

    def mistake(self, plan: Plan | None = None, contrast: Contrast | None = None) -> Mistake:
        is_for_a_cell = bool(plan and contrast and plan.goal.aim == Aim.CELL)
        fault, hindered = next(_faults(self, is_for_a_cell))
        later = None if self.carrier == self.played else self.carrier
        return Mistake(self.played, fault, hindered, plan, contrast, later, stays=not self.carrier)

    def laid_on(self, card: str, among: list[CardMove]) -> str | None:
        return next((move.card for move in among if move.onto == card), None)

    def sends(self, card: str, to: str, among: list[CardMove]) -> bool:
        return any((move.card, move.to) == (card, to) for move in among)


Named = Iterator[tuple[Fault, str | None]]


def _faults(ways: _Ways, is_for_a_cell: bool) -> Named:
    """Returns the faults, the most telling first.

    None of them is true of the better way's steps as well.
    """
    played = ways.played
    if arrangement(ways.after) == arrangement(ways.before):
        yield Fault.IDLE_MOVE, None
    elif played.to == "home":
        yield from _faults_at_home(ways)
    elif played.to == "cell":
        yield from _faults_in_a_cell(ways, is_for_a_cell)
    elif played.to == "empty_column":
        yield from _faults_in_an_empty_column(ways)
    elif played not in ways.steps:
        yield from _faults_on_a_card(ways)
    if ways.carrier and ways.carrier.card != played.card and played not in ways.line:
        yield Fault.SPLIT_RUN, ways.carrier.card
    yield Fault.WRONG_ORDER if played in ways.line else Fault.NEEDLESS_MOVE, None


def _faults_at_home(ways: _Ways) -> Named:
    card = ways.played.card
    if held := ways.laid_on(card, ways.line):
        yield Fault.HOME_TOO_SOON, held
    if all(move.card != card for move in ways.line):
        yield Fault.HOME_BY_HAND, None


def _faults_in_a_cell(ways: _Ways, is_for_a_cell: bool) -> Named:
    card = ways.played.card
    if takes_last_cell(ways.before, ways.after):
        if all(move.to != "cell" or at.cells.count(None) > 1 for move, at in ways.made_from):
            yield Fault.LAST_CELL, None
        if is_for_a_cell:
            yield Fault.NO_CELL_BACK, None
    if not ways.sends(card, "cell", ways.steps):
        if held := ways.laid_on(card, ways.steps):
            yield Fault.PARKED_HOLDER, held
        if parked := [move.card for move in ways.steps if move.to == "cell"]:
            yield Fault.WRONG_CARD_PARKED, parked[0]
        if not ways.sends(card, "cell", ways.line[:A_FEW_MOVES]):
            yield Fault.NEEDLESS_PARKING, None


def _faults_in_an_empty_column(ways: _Ways) -> Named:
    takers = [move for move in ways.steps if move.to == "empty_column"]
    if is_small_card(ways.played) and not any(map(is_small_card, takers)):
        yield Fault.SMALL_CARD, None
    if () not in ways.after.columns:
        if all(move not in takers or at.columns.count(()) > 1 for move, at in ways.made_from):
            yield Fault.LAST_COLUMN, None
        if takers and not ways.sends(ways.played.card, "empty_column", takers):
            yield Fault.COLUMN_TAKEN, takers[0].card


def _faults_on_a_card(ways: _Ways) -> Named:
    played, column = ways.played, ways.before.columns[ways.target]
    rival = ways.laid_on(played.onto, ways.steps)
    if rival and rival != played.card:
        yield Fault.PLACE_TAKEN, rival
    heights = [len(position.columns[ways.target]) for position in ways.passed]
    if not rival and min(heights) < len(column):
        dug_out = column[min(heights) :]
        home = ways.passed[-1].home
        gone_home = [card for card in dug_out if card.rank <= home[card.suit]]
        # A card that is built on can still move with its run, so that alone is the weaker reason.
        if gone_home or (ways.carrier and ways.carrier.card == played.card):
            yield Fault.BURIED, str(min(gone_home, default=column[-1]))
