from typing import Literal

from snowberry.platform.api.shapes import Shape
from snowberry.play.shapes import Position


class Opening(Shape):
    move: str
    text: str
    played: int
    won: int
    median_ms: int | None


class Trap(Shape):
    text: str
    caught: int
    line: list[str]
    """From the deal, ending in the losing move as one player made it."""


class Findings(Shape):
    started: int
    won: int
    sampled: int
    """How many games the openings and the trap were counted from."""
    openings: list[Opening]
    trap: Trap | None


class PostMortem(Shape):
    status: Literal["pending", "done"]
    findings: Findings | None
    start: Position
    par_line: list[str]
