"""One definition of a message checks it, writes it and documents it, for HTTP and sockets alike.

Shapes are pydantic models rather than DRF serializers, because sockets use the same ones.
"""

import re
from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from snowberry.platform.wording import t

MOST_BYTES = 64 * 1024
"""Neither a request's body nor a socket's frame may be larger."""

_MONTH = r"^[2-8][0-9]{3}-(0[1-9]|1[0-2])$"


def _checked_month(text: str) -> str:
    if not re.fullmatch(_MONTH, text):
        raise ValueError(t("A month is written as 2026-12, in a year from 2000 to 8999."))
    return text


Instant = Annotated[
    AwareDatetime,
    Field(ge=datetime(1900, 1, 1, tzinfo=UTC), le=datetime(9000, 1, 1, tzinfo=UTC)),
    AfterValidator(lambda moment: moment.astimezone(UTC)),
]
"""Any moment that a client sends. It becomes UTC, since PostgreSQL refuses an offset of 16 hours,
and is far enough from the calendar's ends that no sum overflows."""
YearAndMonth = Annotated[
    str, Field(json_schema_extra={"pattern": _MONTH}), AfterValidator(_checked_month)
]


class Shape(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, allow_inf_nan=False)


class ShapeWithDefaults(Shape):
    """An answer whose fields have defaults, and are all sent nonetheless."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Error(Shape):
    code: str
    detail: str


class Histogram(Shape):
    bucket_ms: int
    counts: list[int]
    """From 0 ms up. The last bucket also holds everything slower."""
