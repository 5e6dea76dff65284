"""One definition of a message checks it, writes it and documents it, for HTTP and sockets alike."""

from pydantic import BaseModel, ConfigDict

MOST_BYTES = 64 * 1024
"""Of a request's body or a socket's frame."""


class Shape(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, allow_inf_nan=False)


class Full(Shape):
    """An answer whose fields have defaults, and are all sent nonetheless."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Error(Shape):
    code: str
    detail: str


class Histogram(Shape):
    bucket_ms: int
    counts: list[int]
    """From 0 ms up. The last bucket also holds everything slower."""
