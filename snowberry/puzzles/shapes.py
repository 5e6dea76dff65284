from datetime import datetime
from typing import Literal, Self
from uuid import UUID

from pydantic import model_validator

from snowberry.coach.shapes import Teaching, Why
from snowberry.games.shapes import Game
from snowberry.platform.api.shapes import Shape, ShapeWithDefaults
from snowberry.platform.wording import t
from snowberry.rankings.shapes import Rating, RatingChange
from solver.analysis import puzzles
from solver.analysis.puzzles import THEMES_OF, Theme

PuzzleKind = Literal["finish", "escape"]


class NewPuzzleAttempt(Shape):
    kind: PuzzleKind | None = None
    theme: Theme | None = None

    @model_validator(mode="after")
    def _can_be_mined(self) -> Self:
        themes = THEMES_OF[puzzles.Kind(self.kind)] if self.kind else tuple(Theme)
        if self.theme and self.theme not in themes:
            raise ValueError(
                t("The themes of that kind are {themes}.", themes=list(map(str, themes)))
            )
        return self


class DrillFacts(Shape):
    source: UUID
    """The game in which the mistake was made."""
    seq: int
    """Of that game just after the losing move."""
    due_at: datetime | None
    """Null once it is learned."""


class PuzzleAttempt(Shape):
    id: UUID
    """Its game has the same."""
    kind: PuzzleKind
    goal: int
    """The moves in which to win a `finish`, or the cards to send home in an `escape`."""
    game: Game
    result: Literal["solved", "failed"] | None
    purpose: Literal["rated", "drill", "retry"]
    decided_at: int | None
    """The move that solved or failed it, counted from 1. Null if it is open or was resigned."""
    themes: list[Theme]
    """Empty until it is graded."""
    difficulty: int | None
    """The puzzle's rating, told once it is graded."""
    rating: RatingChange | None
    """The player's, as a rated attempt left it."""
    drill: DrillFacts | None


class Explanation(Teaching):
    """Only a move that failed the attempt has more than a `solution`."""

    summary: str = ""
    why: Why | None = None
    solution: list[str]
    """From the start."""
    kept: int = 0
    """How many of its first moves are the player's own. `steps` tell of those after them."""


class ThemeRecord(Shape):
    theme: Theme
    tried: int
    solved: int


class DrillCounts(ShapeWithDefaults):
    due: int = 0
    waiting: int = 0
    """Not yet due."""
    learned: int = 0
    next_due_at: datetime | None = None
    """Of those that wait."""


class PuzzleRecord(ShapeWithDefaults):
    rating: Rating | None = None
    """Null before the first result."""
    history: list[RatingChange] = []
    """The latest 100, oldest first."""
    tried: int = 0
    solved: int = 0
    themes: list[ThemeRecord] = []
    """Over the latest 200 rated attempts, the strongest first. One never met is left out."""
    open: UUID | None = None
    """The rated attempt that is still to be graded."""
    drills: DrillCounts = DrillCounts()
