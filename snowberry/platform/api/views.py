"""Reading a request into a shape, answering with one, and saying so in the schema."""

import inspect
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from snowberry.platform.api.rates import Rate, in_words
from snowberry.platform.api.shapes import Error, Shape

S = TypeVar("S", bound=Shape)
F = TypeVar("F", bound=Callable[..., Any])


def body(request: Request, shape: type[S]) -> S:
    is_empty_form = request.content_type.startswith("multipart/") and not request._request.POST
    return shape.model_validate_json(b"{}" if is_empty_form else request.body or b"{}", strict=True)


def query(request: Request, shape: type[S]) -> S:
    return shape.model_validate({name: text for name, text in request.GET.dict().items() if text})


def arrival_of(request: Request) -> datetime:
    """Returns when the request reached the server, which can be well before its turn came."""
    arrived_at: datetime | None = request.META.get("snowberry.arrived_at")
    return arrived_at or timezone.now()


def address_of(request: HttpRequest, path: str) -> str:
    """Returns a link for use outside the site, by its public address where it has one."""
    site = settings.SNOWBERRY.url
    return site + path if site else request.build_absolute_uri(path)


def reply(shape: Shape, status: int = 200) -> Response:
    return Response(shape, status=status)


def documented(
    name: str,
    gives: type[Shape] | dict[Any, Any] | None,
    *,
    takes: type[Shape] | None = None,
    asks: type[Shape] | None = None,
    rate: Rate | None = None,
) -> Callable[[F], F]:
    """`takes` is the body and `asks` the query string. Giving None is a 204.

    Only a cheap read goes without a `rate`.
    """
    responses = gives if isinstance(gives, dict) else {200 if gives else 204: gives}
    fields = asks.model_json_schema()["properties"] if asks else {}
    parameters = [
        OpenApiParameter(
            field, schema.get("anyOf", [schema])[0], description=schema.pop("description", "")
        )
        for field, schema in fields.items()
    ]

    def declare(handler: F) -> F:
        vars(handler)["rate"] = rate
        paragraphs = (inspect.getdoc(handler), rate and in_words(rate))
        return extend_schema(
            operation_id=name,
            description="\n\n".join(filter(None, paragraphs)),
            request=takes,
            responses={**responses, "4XX": Error, 503: Error},
            parameters=parameters,
        )(handler)

    return declare


class ShapeRenderer(JSONRenderer):
    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        if isinstance(data, Shape):
            return data.model_dump_json().encode()
        return bytes(super().render(data, *args, **kwargs))


class AlwaysJson(BaseContentNegotiation):
    """The API answers in JSON whatever `Accept` says, and downloads in their own type."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
