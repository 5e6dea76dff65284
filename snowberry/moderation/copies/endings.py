"""Copies that begin late in a game, where a typed position no longer shows its deal."""

import hashlib
from collections.abc import Iterator, Sequence

from game import Line, Position, format_line, parse_line
from game.words import CardMove
from snowberry.moderation.copies.likeness import Likeness, likeness
from snowberry.moderation.copies.steps import steps_of
from snowberry.moderation.copies.trials import trial_wins
from snowberry.moderation.models import Ending
from snowberry.play.models import Game
from solver.analysis.choices import arrangement

_MOST_POSITIONS = 200
_MOST_COMPARED = 3
_FEWEST_MOVES = 8
FEWEST_TO_HOLD = 15
"""Two people can come to one position, and a short ending has few ways. So a copy is held only if
it is this long, and was asked for while its game was in play."""


def keep_ending(start: Position, origin: str, lines: Sequence[str]) -> None:
    start = start.settled()
    if any(len(each.split()) >= _FEWEST_MOVES for each in lines):
        board = start.to_json()
        Ending.objects.create(digest=_digest(start), board=board, lines=lines, origin=origin)


def endings_followed(win: Game) -> Iterator[tuple[Likeness, str, str]]:
    """Yields how like the win is each line that was given for one of its positions before it ended.

    With each comes its origin, and the line from the deal by way of the win's own moves.
    """
    earlier = Ending.objects.filter(at__lte=win.acted_at)
    if not earlier.exists():
        return
    moves = parse_line(win.line)
    trail = win.start.settled().trail(moves)
    counts = range(len(moves) - _FEWEST_MOVES + 1)[-_MOST_POSITIONS:]
    played = {_digest(trail[count]): count for count in counts}
    for ending in earlier.filter(digest__in=played).order_by("pk")[:_MOST_COMPARED]:
        count, typed = played[ending.digest], Position.from_json(ending.board)
        position = trail[count]
        own = steps_of(position, moves[count:])
        trials = [steps_of(position, parse_line(each)) for each in trial_wins(position)]
        for given in (_moved(parse_line(text), typed, position) for text in ending.lines):
            alike = likeness(own, steps_of(position, given), trials)
            if ending.at < win.started_at or len(own) < FEWEST_TO_HOLD:
                alike = alike._replace(distance=max(alike.distance, 1))
            yield alike, ending.origin, format_line(moves[:count] + given)


def _digest(position: Position) -> str:
    piles = sorted(map(repr, arrangement(position)))
    return hashlib.blake2b(" ".join(piles).encode(), digest_size=8).hexdigest()


def _moved(line: Line, typed: Position, played: Position) -> Line:
    """Returns the line for the same cards in other cells and columns, as far as it is legal."""
    moves = []
    for each in map(CardMove.of, typed.trail(line), line):
        if (move := each.on(played)) is None:
            break
        moves.append(move)
        played = played.play(move)
    return tuple(moves)
