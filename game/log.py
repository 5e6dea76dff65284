"""What the actions of a game's log mean. Stored games depend on every detail here."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.errors import IllegalMove
from game.moves import Move
from game.phrases import phrase
from game.position import Position

UNDO = "undo"
RESTART = "restart"


class Play:
    """A game under way: the moves that stand, and the position they lead to.

    It can be resumed from a stored line and position. The positions before that one are worked
    out only if an undo asks for them, so a move costs the same however long the game is.
    """

    def __init__(
        self, start: Position, line: Iterable[str] = (), position: Position | None = None
    ) -> None:
        self._start = start
        self.line = list(line)
        self._recent = [position] if position else self._replayed()

    @property
    def position(self) -> Position:
        return self._recent[-1]

    def do(self, action: str) -> None:
        """Apply a move, `undo` or `restart`. A refused action changes nothing."""
        if self.position.is_won:
            raise IllegalMove(phrase("This game is already won."))
        if action == RESTART:
            self.line, self._recent = [], [self._start.settled()]
        elif action == UNDO:
            if not self.line:
                raise IllegalMove(phrase("There is no move to undo."))
            self.line.pop()
            self._recent.pop()
            self._recent = self._recent or self._replayed()
        else:
            self._recent.append(self.position.play(Move.parse(action)))
            self.line.append(action)

    def _replayed(self) -> list[Position]:
        return self._start.settled().trail(map(Move.parse, self.line))


def is_move(action: str) -> bool:
    return action not in (UNDO, RESTART)


class Turn(NamedTuple):
    """One logged action, with the positions around it."""

    seq: int
    """How many actions were logged once this one was."""
    action: str
    at: int
    before: Position
    after: Position
    depth: int
    """How many moves stand after it."""


def replay(start: Position, log: Iterable[tuple[str, int]]) -> Iterator[Turn]:
    play = Play(start)
    for seq, (action, at) in enumerate(log, start=1):
        before = play.position
        play.do(action)
        yield Turn(seq, action, at, before, play.position, len(play.line))


def standing_moves(actions: Iterable[str]) -> list[str]:
    """Returns the moves of a log that were never taken back, without playing them."""
    line: list[str] = []
    for action in actions:
        if action == RESTART:
            line.clear()
        elif action == UNDO:
            line.pop()
        else:
            line.append(action)
    return line


def kept_turns(turns: Iterable[Turn]) -> list[Turn]:
    """The turns whose moves were never taken back."""
    kept: list[Turn] = []
    for turn in turns:
        kept.append(turn)
        del kept[turn.depth :]
    return kept
