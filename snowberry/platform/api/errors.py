"""Every error is `{"code", "detail"}`: a word for programs and a sentence for people."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from typing import Any

import psycopg
import pydantic
from django.db import InterfaceError, OperationalError
from rest_framework.exceptions import APIException, MethodNotAllowed
from rest_framework.response import Response

from game import BadBoard, BadDeal, GameError, MalformedMove
from snowberry.platform.api.invalid import explain
from snowberry.platform.wording import Phrase, error_text, phrase, t

log = logging.getLogger(__name__)

DATABASE_TROUBLE = (InterfaceError, OperationalError)
damage_seen = threading.Event()
"""Only a query that touches a damaged page of SQLite's file finds it, so `/healthz` is told."""
WRONG_ORIGIN = phrase("This server does not go by that name. Its host can set SNOWBERRY_URL.")


class Refusal(Exception):
    def __init__(self, status: int, code: str, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.status, self.detail = status, detail
        self.body = {"code": code, "detail": detail, **extra}


def not_found(thing: Phrase | str) -> Refusal:
    detail = t("There is no such {thing}, or it is not yours to see.", thing=thing)
    return Refusal(404, "not_found", detail)


def as_refusal(error: Exception) -> Refusal | None:
    """Returns what to tell the client, or None if the error is a bug."""
    match error:
        case Refusal():
            return error
        case GameError():
            codes = {BadBoard: "bad_board", BadDeal: "bad_deal", MalformedMove: "malformed_move"}
            fitting = (code for each, code in codes.items() if isinstance(error, each))
            return Refusal(400, next(fitting, "illegal_move"), error_text(error))
        case pydantic.ValidationError():
            field, sentence = explain(error)
            return Refusal(400, "invalid", sentence, field=field)
        case MethodNotAllowed():
            return Refusal(405, error.default_code, t("This address does not take that method."))
        case APIException():
            return Refusal(error.status_code, error.default_code, str(error.detail))
        case _ if is_damage(error):
            log.error(
                "The database is damaged. Keep its folder, and restore a backup into a new one."
            )
            damage_seen.set()
            return Refusal(
                503, "unavailable", t("The server's database is damaged. Tell its host.")
            )
        case _ if isinstance(error, DATABASE_TROUBLE):
            log.warning("The database cannot be used: %s", error)
            if is_disk_full(error):
                return Refusal(503, "unavailable", t("The server's disk is full. Try again later."))
            return Refusal(
                503, "unavailable", t("The database is not answering. Try again shortly.")
            )
    return None


def names_wrong_origin(csrf_reason: str) -> bool:
    """Reloading cannot help a page that the server does not know for its own."""
    return "Origin checking failed" in csrf_reason


def causes_of(error: BaseException | None) -> Iterator[BaseException]:
    """Yields the error, then the one that it was raised over, and so on."""
    while error:
        yield error
        error = error.__context__


def is_disk_full(error: BaseException) -> bool:
    return any(
        isinstance(cause, psycopg.errors.DiskFull)
        or getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        for cause in causes_of(error)
    )


def is_damage(error: BaseException) -> bool:
    code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF  # Without the extended part.
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def handle(error: Exception, context: object) -> Response | None:
    refusal = as_refusal(error)
    if refusal is None:
        return None
    wait = refusal.body.get("retry_after")
    headers = {"Retry-After": str(wait)} if wait else None
    return Response(refusal.body, status=refusal.status, headers=headers)
