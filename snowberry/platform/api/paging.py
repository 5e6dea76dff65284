"""Pages that start after a row, so that a deep one costs what the first does."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, TypeVar

from django.core import signing
from django.db.models import Model, Q, QuerySet
from pydantic import Field
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.shapes import Shape
from snowberry.platform.api.views import address_of
from snowberry.platform.wording import t

PAGE_SIZE = 50
M = TypeVar("M", bound=Model)


class PageQuery(Shape):
    cursor: str | None = None
    limit: Annotated[int, Field(ge=1, le=200)] = PAGE_SIZE


def beyond(fields: Sequence[str], values: Sequence[Any], direction: str) -> Q:
    """Picks the rows whose `fields`, compared in order, are `lt` or `gt` than `values`."""
    (field, *later_fields), (value, *later_values) = fields, values
    strictly = Q(**{f"{field}__{direction}": value})
    if not later_fields:
        return strictly
    # The first test is implied by the second, but it is the one an index can start from.
    reaching = Q(**{f"{field}__{direction}e": value})
    return reaching & (strictly | beyond(later_fields, later_values, direction))


def each_of(rows: QuerySet[M], *order: str, at_once: int = PAGE_SIZE) -> Iterator[M]:
    """Yields every row, a page at a time and with no cursor open. No two may tie in `order`."""
    rest = rows = rows.order_by(*order)
    while page := list(rest[:at_once]):
        yield from page
        rest = rows.filter(beyond(order, [getattr(page[-1], field) for field in order], "gt"))


def newest_first(
    request: Request, asked: PageQuery, listing: str, rows: QuerySet[M, Any], order: Sequence[str]
) -> tuple[list[M], str | None]:
    """Returns a page in falling `order`, in which no two may tie, and the link to the next."""
    rows = rows.order_by(*(f"-{field}" for field in order))
    if cursor := read_cursor(asked, listing):
        rows = rows.filter(beyond(order, cursor, "lt"))
    found = list(rows[: asked.limit + 1])
    if len(found) <= asked.limit:
        return found, None
    page = found[:-1]
    return page, next_link(request, listing, [str(getattr(page[-1], field)) for field in order])


def next_link(request: Request, listing: str, cursor: Sequence[int | str]) -> str:
    return link_after(address_of(request, request.get_full_path()), listing, cursor)


def link_after(address: str, listing: str, cursor: Sequence[int | str]) -> str:
    text = signing.Signer(salt=listing).sign_object(list(cursor))
    return replace_query_param(address, "cursor", text)


def read_cursor(page: PageQuery, listing: str) -> list[Any] | None:
    if page.cursor is None:
        return None
    try:
        cursor: list[Any] = signing.Signer(salt=listing).unsign_object(page.cursor)
    except signing.BadSignature:
        raise Refusal(400, "bad_cursor", t("That cursor is not from this list.")) from None
    return cursor
