"""The frames that every socket has."""

from typing import Literal

from snowberry.platform.api.shapes import Error, Shape


class PingFrame(Shape):
    type: Literal["ping"]


class PongFrame(Shape):
    type: Literal["pong"]


PONG = PongFrame(type="pong").model_dump_json()


class ErrorFrame(Error):
    type: Literal["error"]
    retry_after: int | None = None
    """In seconds, with `throttled`."""
