from typing import Literal

from pydantic import ConfigDict, Field

from snowberry.games.shapes import Game
from snowberry.platform.api.shapes import Shape, ShapeWithDefaults
from solver import Verdict
from solver.analysis.mistakes import Fault
from solver.analysis.moments import MomentKind as MomentKind
from solver.analysis.puzzles import Theme


class Consent(Shape):
    accept_assisted: bool = False
    """Needed in an open daily, where an answer takes the attempt out of the ranking."""
    warn: bool = False
    """Need it also wherever an answer would mark a counted game: this, or another of its deal."""


class Hint(ShapeWithDefaults):
    seq: int
    status: Literal["pending", "done"] = "done"
    verdict: Verdict | None = None
    move: str | None = None
    text: str = ""
    purpose: str = ""
    """What the move works towards, to be told before it."""
    purpose_card: str | None = None
    """The card that `purpose` names."""


class Teaching(ShapeWithDefaults):
    mistake: Fault | None = None
    """Its kind, if a mistake was made and has a name."""
    hindered: str | None = None
    """The card that it buried, or whose place it took."""
    lesson: str = ""
    """A rule for the next deal."""
    lesson_name: str | None = None
    """The lesson that teaches that rule, as in `/learn/{name}`."""
    theme: Theme | None = None
    """The puzzles that practise it."""
    advice: str = ""
    """The better move, and what it gains."""
    steps: list[str] = []
    """A sentence for each of the better line's first moves, up to that gain."""


class Why(Shape):
    """Proved by trying every move: in a review, from the position after the losing one."""

    positions: int
    """That can still be reached, itself included. The order of cells and columns is ignored."""
    never_uncovered: list[str]
    """Cards that the foundations need, and that are free in none of those positions."""
    no_empty_column: bool
    no_free_cell: bool
    text: str


class Moment(Teaching):
    seq: int
    """Of the game just after the move in question, or the first of a stretch."""
    kind: MomentKind
    is_fault: bool
    """False for praise, and for what is only pointed out."""
    text: str
    line: list[str]
    """A shorter or safer win from just before that move, if there is one to show."""


class Stretch(Shape):
    """The actions that lead from one seq to another."""

    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    start: int = Field(alias="from")
    to: int
    lost: int
    """Its moves, less how much nearer to the win they led."""
    proved: bool
    """The shortest win is proved at both its ends."""


class TimeSpent(Shape):
    playing_ms: int
    thinking_ms: int
    """In pauses beyond the player's own pace."""
    wasted_ms: int
    """On moves that were lost or undone."""


class Review(Teaching):
    seq: int
    status: Literal["pending", "done"] = "done"
    """A POST's pending answer mostly has the verdict and the losing move already."""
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
    why: Why | None = None
    moments: list[Moment] = []
    """Those of the costliest stretches first. Only a win has any but dead ends and praise."""
    risks: str = ""
    """How often a win filled the cells, or gave an empty column to a small card."""
    stretches: list[Stretch] = []
    """They cover a win without a gap, and their losses add up to its moves over par."""
    time: TimeSpent | None = None
    """A win's `elapsed_ms`, in three parts."""
    accuracy: int | None = None
    """From 0 to 100: the progress made, against the moves spent on it."""
    never_lost: bool | None = None
    """Whether no move, even an undone one, threw the win away. Null if that is not known."""
    needed: list[int | Literal["lost", "unknown"]] = []
    """The shortest win found at each seq, from 0."""
    par: int | None = None
    withheld: bool = False
    """Always false: a review is shown whole or not at all."""


class Tries(Shape):
    seq: int
    moves: dict[str, Verdict]
    """Each legal move after the review's `last_winnable` moves, and whether a win is left then."""


class Example(Shape):
    game: Game
    seq: int
    """Of the game just after the mistake."""


class Habit(Shape):
    mistake: Fault
    name: str
    lesson: str
    trend: list[bool]
    """Whether each of the graded games had it, oldest first."""
    examples: list[Example]
    """The latest first."""


class Coaching(ShapeWithDefaults):
    reviewed: int = 0
    """The latest games that count and are graded, up to 100. The rest describes these."""
    accuracy: int | None = None
    """Their mean."""
    never_lost: int = 0
    """How many were wins in which no move threw the win away."""
    commonest: Habit | None = None
    """The kind of mistake that most of them had."""
