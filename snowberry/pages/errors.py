"""Errors that no view answered: JSON under the API, and a page in the cabin elsewhere."""

import logging
import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from snowberry.platform.api.errors import (
    DATABASE_TROUBLE,
    WRONG_ORIGIN,
    causes_of,
    is_disk_full,
    names_wrong_origin,
)
from snowberry.platform.wording import t

log = logging.getLogger(__name__)


def _error(request: HttpRequest, status: int, code: str, title: str, detail: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"code": code, "detail": detail}, status=status)
    page = render_to_string("pages/error.html", {"title": title, "detail": detail})
    return HttpResponse(page, status=status)


def _unavailable(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    """Returns an answer if the database is behind `error`, whatever Django has made of that."""
    trouble = next((each for each in causes_of(error) if isinstance(each, DATABASE_TROUBLE)), None)
    if trouble is None:
        return None
    log.warning("The database cannot be used: %s", trouble)
    if is_disk_full(trouble):
        detail = t("The server’s disk is full. Your games are safe, but its host must make room.")
    else:
        detail = t("The cabin is closed for a moment, and your games are safe. Try again shortly.")
    return _error(request, 503, "unavailable", t("Snowed in"), detail)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django takes any session that it could not save for one that was signed out meanwhile.
    if unavailable := _unavailable(request, exception):
        return unavailable
    if isinstance(exception, DisallowedHost):
        detail = t(WRONG_ORIGIN)
    else:
        detail = t("The request could not be read.")
    return _error(request, 400, "bad_request", t("That did not arrive well"), detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 403, "forbidden", t("This door is locked"), t("You may not do that."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    if names_wrong_origin(reason):
        return _error(request, 403, "csrf", t("That did not arrive well"), t(WRONG_ORIGIN))
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        detail = t(
            "This browser blocks them, or has just cleared them. Signing in and the other forms "
            "need cookies. Allow them for this site, then go back and reload the page."
        )
        return _error(request, 403, "csrf", t("Cookies are blocked"), detail)
    detail = t("Go back, reload the page and try again.")
    return _error(request, 403, "csrf", t("That form has gone cold"), detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(
        request, 404, "not_found", t("Only snow out here"), t("Nothing is at this address.")
    )


def server_error(request: HttpRequest) -> HttpResponse:
    if unavailable := _unavailable(request, sys.exception()):
        return unavailable
    detail = t("The fault is ours, and your saved games are safe. Try again in a moment.")
    return _error(request, 500, "server_error", t("The fire went out"), detail)


class DatabaseAway(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _unavailable(request, error)
