"""The actions that a player sends."""

from typing import Annotated

from pydantic import Field

from snowberry.platform.api.shapes import Shape

MOST_IN_A_BATCH = 500
MOST_IN_A_GAME = 10_000

Seq = Annotated[int, Field(ge=0, le=10**9)]


class Action(Shape):
    do: str
    """A move, `undo` or `restart`."""
    at: Annotated[int, Field(ge=0, le=10**12)]
    """Play time in ms since the game began. It never decreases."""


class Batch(Shape):
    seq: Seq
    """How many actions were logged before these."""
    actions: Annotated[list[Action], Field(max_length=MOST_IN_A_BATCH)]
