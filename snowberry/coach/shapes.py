from typing import Literal

from snowberry.platform.api.shapes import Full, Shape
from solver import Verdict
from solver.analysis.moments import Kind as MomentKind


class Consent(Shape):
    accept_assisted: bool = False
    """Needed in an open daily, where an answer takes the attempt out of the ranking."""
    warn: bool = False
    """Need it also wherever an answer would mark a counted game: this, or another of its deal."""


class Hint(Full):
    seq: int
    status: Literal["pending", "done"] = "done"
    verdict: Verdict | None = None
    move: str | None = None
    text: str = ""


class Moment(Shape):
    seq: int
    """Of the game just after the move in question."""
    kind: MomentKind
    text: str
    line: list[str]
    """A shorter or safer win from just before that move, if there is one to show."""


class Review(Full):
    seq: int
    status: Literal["pending", "done"] = "done"
    verdict: Verdict | None = None
    """Of the game's last position."""
    proved: bool = False
    """False when a search that the answer depends on ran out of budget."""
    last_winnable: int | None = None
    """How many moves of `line` in, a win was last known to exist."""
    better_move: str | None = None
    winning_line: list[str] = []
    losing_seq: int | None = None
    """Of the game just after the move that is proved to have lost it."""
    summary: str = ""
    advice: str = ""
    moments: list[Moment] = []
    """After a win, the most telling first."""
    needed: list[int | Literal["lost", "unknown"]] = []
    """The shortest win found at each seq, from 0."""
    par: int | None = None
    withheld: bool = False
    """Lines are left out until the day closes."""
