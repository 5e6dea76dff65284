from datetime import datetime

from snowberry.platform.api.shapes import Shape


class Rating(Shape):
    value: int
    provisional: bool
    """Too few results stand behind it to be sure."""


class RatingChange(Rating):
    """The rating after one event."""

    change: int
    at: datetime
