"""Solutions as people publish them, read into our own notation.

A text does not say whether a plain move into an empty column takes one card or the whole run that
fits, nor whether its author's program sent cards home by itself. Each way is tried, and the one
that plays furthest is taken.
"""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.errors import GameError, IllegalMove, MalformedMove
from game.moves import CELLS, COLUMNS, HOME, Line, Move
from game.position import Position

_WORD = re.compile(r"""[^\s,;/|>"'`“”\[\]\ufeff]+""")
_LABEL = re.compile(r"^\W*(#[0-9]+:?|[a-z]{4}[^:]*:)(?=(\s+\S+){3})")
_REMARK = re.compile(r"\([^()]*[a-z]{3}[^()]*\)")
_ARROW = re.compile(r"(?<=\b\w) ?(->|-|→) ?(?=\w\b)")
_NUMBERING = re.compile(r"(?<!\S)[0-9]+[.):](?=.*\w)")
_LIKE_A_MOVE = re.compile(rf"[{COLUMNS}{CELLS}][{COLUMNS}{CELLS}{HOME}](v\w)?")


class Stop(NamedTuple):
    """The first move that cannot be played."""

    number: int
    """Its place in the text, from 1."""
    reason: str


class ReadLine(NamedTuple):
    line: Line
    """In our notation, from the settled start, as far as it can be played."""
    whole_runs: bool
    """Whether plain moves into an empty column were taken to move whole runs."""
    stop: Stop | None


Reader = Callable[[Position, Iterable[Move], bool], Iterator[Move | None]]
"""Gives our move for each written one, or None where settling has made it already."""


def read_line(start: Position, text: str) -> ReadLine:
    """`start` is the board as its author saw it, before settling."""
    words = _words(text)
    if not words:
        raise MalformedMove("There are no moves here. Write where from, then where to: 3a b7 5h.")
    readings = [
        _reading(start, words, reader, whole_runs)
        for whole_runs in (False, True)
        for reader in (_with_settling, _without_settling)
    ]

    def progress(reading: ReadLine) -> tuple[bool, int]:
        if start.settled().after(reading.line).is_won:
            return True, -len(reading.line)  # A move home may be legal, and yet not the one meant.
        return False, reading.stop.number - 1 if reading.stop else len(words)

    return max(readings, key=progress)  # Of equals it takes the first, which is our own notation.


def _words(text: str) -> list[str]:
    """Leaves out a title above the moves."""
    lines = list(map(_words_in_line, text.lower().splitlines()))
    body = list(itertools.dropwhile(_is_title, lines)) or lines
    return list(filter(None, itertools.chain(*body)))


def _words_in_line(line: str) -> list[str]:
    for noise in (_LABEL, _REMARK, _NUMBERING):
        line = noise.sub(" ", line)
    return [word.rstrip(".") for word in _WORD.findall(_ARROW.sub("", line))]


def _is_title(words: list[str]) -> bool:
    return 2 * sum(bool(_LIKE_A_MOVE.fullmatch(word)) for word in words) <= len(words)


def _reading(start: Position, words: list[str], reader: Reader, whole_runs: bool) -> ReadLine:
    ours: list[Move | None] = []
    stop = None
    try:
        for move in reader(start, map(Move.parse, words), whole_runs):
            ours.append(move)  # Those before an error are kept.
    except GameError as error:
        word = words[len(ours)]
        reason = f"{word} cannot be played. {error}" if isinstance(error, IllegalMove) else error
        stop = Stop(len(ours) + 1, str(reason))
    return ReadLine(tuple(filter(None, ours)), whole_runs, stop)


def _with_settling(
    start: Position, written: Iterable[Move], whole_runs: bool
) -> Iterator[Move | None]:
    """For a program that sends cards home as we do, or leaves some of them to its player."""
    position = start.settled()
    settled_from = _sizes(start) - _sizes(position)
    for each in written:
        move = _widest(position, each) if whole_runs else each
        if move.target == HOME and settled_from[move.source] and move not in position.legal_moves():
            settled_from[move.source] -= 1
            yield None
        else:
            carried = position.carry(move)
            position = carried.settled()
            settled_from += _sizes(carried) - _sizes(position)
            yield move
        if position.is_won:
            return


def _without_settling(
    start: Position, written: Iterable[Move], whole_runs: bool
) -> Iterator[Move | None]:
    """For a program that sends nothing home. Our table is theirs, less what settling took."""
    theirs, ours = start, start.settled()
    for each in written:
        move = _widest(theirs, each) if whole_runs else each
        left = [card for card in theirs.cards_moved(move) if card.rank > ours.home[card.suit]]
        theirs = theirs.carry(move)
        if left:
            move = Move(move.source, move.target, min(move.count, len(left)))
            ours = ours.play(move)
        yield move if left else None
        if ours.is_won:
            return


def _widest(position: Position, move: Move) -> Move:
    if move.count > 1 or move.target not in COLUMNS or position.columns[COLUMNS.index(move.target)]:
        return move
    ends = move.source, move.target
    alike = (each for each in position.legal_moves() if (each.source, each.target) == ends)
    return max(alike, key=lambda each: each.count, default=move)


def _sizes(position: Position) -> Counter[str]:
    columns = dict(zip(COLUMNS, map(len, position.columns), strict=True))
    cells = {name: 1 for name, card in zip(CELLS, position.cells, strict=False) if card}
    return Counter(columns | cells)
