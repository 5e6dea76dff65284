"""The frames of a game's socket."""

from typing import Literal

from snowberry.games.shapes import Game
from snowberry.platform.api.shapes import Shape
from snowberry.platform.sockets.frames import ErrorFrame
from snowberry.play.shapes import Batch


class ActionsFrame(Batch):
    type: Literal["actions"]


class AckFrame(Shape):
    """The answer to a batch that was logged."""

    type: Literal["ack"]
    seq: int
    game: Game


class GameFrame(Shape):
    """Sent on connecting, and after a change from elsewhere."""

    type: Literal["game"]
    seq: int
    game: Game


class GameErrorFrame(ErrorFrame):
    game: Game | None = None
    """With `out_of_sync`."""
