from typing import Literal

from snowberry.platform.api.shapes import Full, Shape
from snowberry.play.shapes import Position


class Opening(Shape):
    move: str
    text: str
    played: int
    won: int
    median_ms: int | None


class Trap(Full):
    text: str
    caught: int
    """How many made it when it left no win, whether or not they then took it back."""
    won: int | None = None
    """How many of those went back and won. Null in frozen findings."""
    line: list[str]
    """From the deal, ending in the losing move as one player made it."""


class Findings(Full):
    started: int
    won: int
    """Here and in each part, the wins whose standing is now `ranked` or `assisted`."""
    sampled: int
    """How many games the openings and the trap were counted from."""
    openings: list[Opening]
    trap: Trap | None
    frozen: bool = False
    """Counted once, by release 1.0, with wins of any standing."""


class PostMortem(Shape):
    status: Literal["pending", "done"]
    findings: Findings | None
    start: Position
    par_line: list[str]
    par_proved: bool
