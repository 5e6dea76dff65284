"""A long list on the host's pages. `club/paging.html` draws its links."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

LISTED = 50


def page_of(request: HttpRequest, rows: QuerySet[Any]) -> "Page[Any]":
    return Paginator(rows, LISTED).get_page(request.GET.get("page"))
