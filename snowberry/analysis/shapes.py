from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.text.layout import Assumption, Layout
from game.text.written import MOST_MOVES, Omission
from snowberry.coach.shapes import Why
from snowberry.games.shapes import Cells, Position
from snowberry.platform.api.shapes import Shape, ShapeWithDefaults
from snowberry.platform.wording import t
from solver import Verdict


class Given(Shape):
    deal: str | None = None
    board: str | None = None
    """Board text of up to 16 KB, or a deal's name. A solution may come with either."""
    layout: Layout | None = None
    """What the board's lines are. Without it, the cards decide."""
    cells: Cells | None = None
    """Without it, a deal has four and a board shows its own."""

    @model_validator(mode="after")
    def _is_one_choice(self) -> Self:
        if (self.deal is None) == (self.board is None):
            raise ValueError(t("Give either a deal or a board."))
        return self


class ToRead(Given):
    solution: str | None = None
    """Up to 1,000 moves, as people publish them or in our notation."""


class Unplayable(Shape):
    number: int
    """Its place in the solution, from 1."""
    detail: str


class PassedOver(Shape):
    word: str
    text_line: int
    """The line of the text that it is on, from 1."""
    reason: Omission


class Reading(ShapeWithDefaults):
    deal: str | None = None
    """The id of the deal, if the cards were given by its number."""
    start: Position
    """As given, before settling."""
    assumptions: list[Assumption] = []
    """What was taken for granted, where the board allowed another reading."""
    line: list[str] = []
    """The solution in our notation, as far as it can be played."""
    whole_runs: bool = False
    """Whether any of its plain moves into an empty column was taken to move several cards."""
    unplayable: Unplayable | None = None
    passed_over: list[PassedOver] = []
    """The words that could be moves, and were not played."""


class ToAnalyse(Given):
    line: Annotated[list[str], Field(max_length=MOST_MOVES)] = []
    """Moves to play first."""
    every_move: bool = False
    accept_assisted: bool = False
    """Needed where the answer would mark an unfinished game of one's own as assisted."""


class Option(Shape):
    move: str
    verdict: Verdict
    """Of the position after it."""
    line: list[str]
    """The shortest win found after it."""


class Analysis(ShapeWithDefaults):
    status: Literal["pending", "done"] = "done"
    verdict: Verdict | None = None
    line: list[str] = []
    """The shortest win found."""
    why: Why | None = None
    """What holds whatever is played, if it is lost and all that can follow was looked at."""
    moves: list[Option] | None = None
    """Best first. Moves that differ only in which empty place they take are listed once."""
