from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from snowberry.platform.api.shapes import Shape, ShapeWithDefaults


class Notice(Shape):
    id: int
    code: str
    """Such as `reaction`. More may be added."""
    text: str
    page: str
    """The path of the page that it leads to."""
    starts_at: datetime | None
    """Of what it announces, to be shown after `text`."""
    at: datetime
    read: bool


class Inbox(Shape):
    results: list[Notice]
    next: str | None


class LiveInbox(ShapeWithDefaults):
    type: Literal["inbox"] = "inbox"
    newest: list[Notice]
    """The first page."""


class Unread(Shape):
    unread: bool


class NoticesRead(Shape):
    until: Annotated[int, Field(ge=1, lt=2**63)]
    """The id of the newest notice that was seen. Later ones stay unread."""
