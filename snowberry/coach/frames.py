"""The coach's answers as a game's socket brings them."""

from typing import Literal

from snowberry.coach.shapes import Hint, Review


class HintFrame(Hint):
    type: Literal["hint"]


class ReviewFrame(Review):
    type: Literal["review"]
