"""The languages that the site has, and which one a request asks for."""

import contextlib
import json
from pathlib import Path
from typing import Annotated

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation
from pydantic import AfterValidator, Field

from snowberry.platform.wording import t

LONGEST_CODE = 16


def offered() -> list[str]:
    return [code for code, _ in settings.LANGUAGES]


def own_name() -> str:
    """Returns the active language's name, as its readers write it."""
    return t("English", context="the name of your language, in that language")


def scripts_of(language: str) -> list[str]:
    """Returns the static files of the client's words: those of the first deal, then the rest."""
    listing = Path(settings.LOCALE_PATHS[0], translation.to_locale(language), "scripts.json")
    return list(json.loads(listing.read_bytes())) if listing.exists() else []


def _known_or_empty(code: str) -> str:
    with contextlib.suppress(LookupError):
        return code and translation.get_supported_language_variant(code.lower())
    raise ValueError(t("The languages here are {codes}.", codes=offered()))


LanguageCode = Annotated[str, Field(max_length=LONGEST_CODE), AfterValidator(_known_or_empty)]
"""A tag with a region, such as `de-AT`, becomes the language that serves it."""


def language_for(accept_language: str, cookies: str) -> str:
    """Chooses a browser's language from those headers, where Django's middleware does not run."""
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    request.COOKIES = parse_cookie(cookies)
    return translation.get_language_from_request(request)


def switch_to(language: str | None) -> None:
    """Words the rest of this request in a language, unless the site does not have it."""
    if language in offered():
        translation.activate(language)
