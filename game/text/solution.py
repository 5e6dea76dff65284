"""Plays a solution that someone wrote, and gives it in our own notation.

A text leaves two things unsaid: how many cards a plain move into an empty column takes, and whether
its author's program sent cards home by itself. The search tries the choices move by move. Authors
mostly keep to one habit, so it goes on with whichever reading has departed least from one.
"""

import heapq
import itertools
import operator
from collections.abc import Iterator
from typing import NamedTuple

from game import rules
from game.errors import IllegalMove, MalformedMove
from game.moves import CELLS, COLUMNS, HOME, Line, Move
from game.phrases import Phrase, phrase
from game.position import Position
from game.text.written import Omission, PassedOver, Unreadable, Written, WrittenMove

MOST_STEPS = 1500
"""The search plays at most this many moves, over all the readings that it tries."""

_TOO_MANY_READINGS = phrase(
    "The moves before this can be read in too many ways. "
    "Where several cards go into an empty column, write how many, as in 37v3."
)


class Stop(NamedTuple):
    """The first move that cannot be played."""

    number: int
    """Its place among the moves of the text, from 1."""
    cause: Phrase

    @property
    def reason(self) -> str:
        return str(self.cause)


class ReadLine(NamedTuple):
    line: Line
    """The moves in our notation, from the settled start, as far as they can be played."""
    whole_runs: bool
    """Whether any plain move into an empty column was taken to move several cards."""
    stop: Stop | None
    passed_over: list[PassedOver]
    steps: int
    """How many moves the search played."""


class _Table(NamedTuple):
    """The cards as the author saw them."""

    position: Position
    settles: bool
    """Whether cards go home by themselves."""
    unclaimed: str = ""
    """The pile of each card that did so, in case the author writes that move all the same."""


class _Departures(NamedTuple):
    """How many moves into an empty column have gone against each habit that authors have."""

    one_card: int = 0
    whole_run: int = 0
    cells_only: int = 0
    """Microsoft's game moves at most one card more than there are empty cells."""


class _Reading(NamedTuple):
    """One way to take the first moves of the text."""

    table: _Table
    ours: Position
    next_entry: int
    played: int = 0
    departures: _Departures = _Departures()
    doubts: int = 0
    """How many other unlikely things it supposes."""
    before: "_Reading | None" = None
    move: Move | None = None
    """Our move for the last written one, or None if settling had made it."""


class _Choice(NamedTuple):
    """A way to take a reading's next move. It is played only when its turn comes."""

    cards: int
    """How many cards go into an empty column. It is 1 for other moves, and 0 to play nothing."""
    departures: _Departures
    doubts: int

    @property
    def unlikeliness(self) -> tuple[int, int]:
        """Of equals, our own notation comes first."""
        fewest = min(self.departures)
        return fewest + self.doubts, self.departures.index(fewest)


def play_written(start: Position, written: Written) -> ReadLine:
    """Returns the reading that wins, or else the one that plays furthest.

    `start` is the board as the author saw it, before settling.
    """
    entries = written.entries
    if not entries:
        raise MalformedMove(
            phrase("There are no moves here. Write where from, then where to: 3a b7 5h.")
        )
    best, steps = _search(start, written)
    passed_over = [*written.passed_over]
    line: list[Move] = []
    first = best.next_entry - best.played
    for entry, move in zip(entries[first:], _moves_of(best), strict=False):
        if move:
            line.append(move)
        else:
            passed_over.append(PassedOver(entry.word, entry.text_line, Omission.SETTLED))
    passed_over += (PassedOver(*entry[:2], Omission.REMARK) for entry in entries[:first])
    rest, stop = entries[best.next_entry :], None
    if best.ours.is_won:
        passed_over += (PassedOver(*entry[:2], Omission.WON) for entry in rest)
    elif rest:
        stop = Stop(best.played + 1, _why_not(best, rest[0], is_sure=steps < MOST_STEPS))
    passed_over.sort(key=lambda each: each.text_line)
    return ReadLine(tuple(line), best.departures.one_card > 0, stop, passed_over, steps)


def _search(start: Position, written: Written) -> tuple[_Reading, int]:
    entries, ours = written.entries, start.settled()
    queue: list[tuple[tuple[int, int], bool, int, int, _Reading, WrittenMove, _Choice]] = []
    seen: set[tuple[int, _Table]] = set()
    order = itertools.count()

    def add_choices(reading: _Reading) -> None:
        entry = entries[reading.next_entry] if reading.next_entry < len(entries) else None
        known = len(seen)  # Counting spares hashing 52 cards twice.
        seen.add((reading.next_entry, reading.table))
        if isinstance(entry, WrittenMove) and len(seen) > known:
            for choice in _choices(reading, entry):
                rank = choice.unlikeliness, not reading.table.settles, -reading.played, next(order)
                heapq.heappush(queue, (*rank, reading, entry, choice))

    tables = _Table(ours, True, _settled_from(start, ours)), _Table(start, False)
    firsts = range(1 + written.may_open_with_title)
    roots = [_Reading(table, ours, first, doubts=first) for first in firsts for table in tables]
    for root in roots:
        add_choices(root)
    best, steps = roots[0], 0
    while queue and steps < MOST_STEPS and not best.ours.is_won:
        steps += 1
        *_, before, entry, choice = heapq.heappop(queue)
        if reading := _advance(before, entry, choice):
            if reading.played > best.played or reading.ours.is_won:
                best = reading
            add_choices(reading)
    return best, steps


def _choices(reading: _Reading, entry: WrittenMove) -> Iterator[_Choice]:
    position, departures, doubts = reading.table.position, reading.departures, reading.doubts
    source, target = entry.source, entry.target
    if source in COLUMNS and _is_empty_column(position, target) and entry.cards is None:
        cells = position.cells.count(None)
        run = rules.run_at_end(position.columns[COLUMNS.index(source)])
        most = min(len(run), rules.run_limit(cells, position.columns.count(()) - 1))
        habits = 1, most, min(most, cells + 1)
        for count in range(most, 0, -1):
            departed = map(operator.add, departures, [count != usual for usual in habits])
            yield _Choice(count, _Departures(*departed), doubts)
        return
    yield _Choice(_stated_count(position, entry), departures, doubts)
    if target == HOME and source in reading.table.unclaimed:
        yield _Choice(0, departures, doubts + 1)


def _advance(reading: _Reading, entry: WrittenMove, choice: _Choice) -> _Reading | None:
    """Returns the reading after one more move, or None if the rules forbid that move."""
    (position, settles, unclaimed), ours = reading.table, reading.ours
    move = None
    if choice.cards == 0:
        table = _Table(position, settles, unclaimed.replace(entry.source, "", 1))
    else:
        move = Move(entry.source, entry.target, choice.cards)
        try:
            _check_count(position, entry)
            carried = position.carry(move)
        except IllegalMove:
            return None
        if settles:
            ours = carried.settled()
            # A pile that is played from or onto was not hiding a card that had gone home.
            unclaimed = unclaimed.replace(move.source, "").replace(move.target, "")
            table = _Table(ours, settles, unclaimed + _settled_from(carried, ours))
        else:
            # Our table is theirs, less the cards that settling took.
            left = sum(card.rank > ours.home[card.suit] for card in position.cards_moved(move))
            move = Move(move.source, move.target, min(move.count, left)) if left else None
            table, ours = _Table(carried, settles), carried.settled() if left else ours
    next_entry, played = reading.next_entry + 1, reading.played + 1
    return _Reading(
        table, ours, next_entry, played, choice.departures, choice.doubts, reading, move
    )


def _is_empty_column(position: Position, pile: str) -> bool:
    return pile in COLUMNS and not position.columns[COLUMNS.index(pile)]


def _stated_count(position: Position, entry: WrittenMove) -> int:
    """Our notation has a count only for a move into an empty column."""
    return entry.cards if entry.cards and _is_empty_column(position, entry.target) else 1


def _check_count(position: Position, entry: WrittenMove) -> None:
    """Elsewhere the cards decide how many move, and a count that is written must agree."""
    if entry.cards and not _is_empty_column(position, entry.target):
        moved = len(position.cards_moved(Move(entry.source, entry.target)))
        if moved != entry.cards:
            reason = phrase("The number of cards that would move is {moved}, not {written}.")
            raise IllegalMove(phrase(reason, moved=moved, written=entry.cards))


def _settled_from(before: Position, after: Position) -> str:
    """Names the pile of each card that went home between the two."""
    if before.home == after.home:
        return ""
    columns = zip(COLUMNS, before.columns, after.columns, strict=True)
    cells = zip(CELLS, before.cells, after.cells, strict=False)
    from_columns = "".join(name * (len(old) - len(new)) for name, old, new in columns)
    return from_columns + "".join(name for name, old, new in cells if old != new)


def _moves_of(reading: _Reading) -> list[Move | None]:
    moves = []
    while reading.before:
        moves.append(reading.move)
        reading = reading.before
    return moves[::-1]


def _why_not(reading: _Reading, entry: WrittenMove | Unreadable, is_sure: bool) -> Phrase:
    """Blames the move only if every reading was tried, since another might have played it."""
    if isinstance(entry, Unreadable):
        return entry.reason
    position = reading.table.position
    try:
        _check_count(position, entry)
        position.cards_moved(Move(entry.source, entry.target, _stated_count(position, entry)))
    except IllegalMove as error:
        if is_sure:
            return phrase("{text} cannot be played. {why}", text=entry.word, why=error.args[0])
    return _TOO_MANY_READINGS
