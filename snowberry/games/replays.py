"""A game, or a bare line, as it is played back. Callers check who may see it."""

from collections.abc import Iterable
from uuid import UUID

import game as engine
from snowberry.games.shapes import Position
from snowberry.platform.api.shapes import Shape
from snowberry.play.models import Game, Standing
from snowberry.play.timing import timed_log
from snowberry.play.ways import way_of


class TimedAction(Shape):
    do: str
    """A move, `undo` or `restart`."""
    at: int
    """In ms on the clock that counts, and never later than the server heard of it.

    It is 0 throughout a bare line, and a daily that was played without the clock.
    """


class Replay(Shape):
    player: str
    """The player's name, or the line's."""
    game: UUID | None
    """Null for a bare line."""
    won: bool
    held: bool
    start: Position
    actions: list[TimedAction]


def replay_of(game: Game) -> Replay:
    is_timed = not way_of(game).hides_clock(game)
    return Replay(
        player=game.player.name,
        game=game.pk,
        won=game.is_won,
        held=game.standing in (Standing.HELD, Standing.REMOVED),
        start=Position(**game.start.to_json()),
        actions=[TimedAction(do=do, at=at if is_timed else 0) for do, at in timed_log(game)],
    )


def replay_of_line(start: engine.Position, win: Iterable[str], name: str) -> Replay:
    return Replay(
        player=name,
        game=None,
        won=True,
        held=False,
        start=Position(**start.to_json()),
        actions=[TimedAction(do=move, at=0) for move in win],
    )
