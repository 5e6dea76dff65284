"""The service worker, which opens the game when the server is away. It must come from the root."""

import functools
import hashlib
import json
from pathlib import Path
from typing import cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

_STATIC = Path(__file__).parent / "static"
_KEPT = ("client/assets/*", "icons/*", "app.webmanifest")

catalogue = JavaScriptCatalog.as_view(packages=["snowberry.pages"])


def _blank_page() -> str:
    return render_to_string("pages/shell.html", {"address": settings.SNOWBERRY.url})


def _catalogue_text() -> bytes:
    request = HttpRequest()
    request.method = "GET"
    return cast(HttpResponse, catalogue(request)).content


@require_safe
@never_cache
def blank_shell(request: HttpRequest) -> HttpResponse:
    """Serves the one page that the worker keeps. It is the same for everyone, and names nobody."""
    return HttpResponse(_blank_page())


@require_safe
@never_cache
def script(request: HttpRequest, pages: tuple[str, ...]) -> HttpResponse:
    return HttpResponse(script_text(pages, get_language()), content_type="text/javascript")


@functools.cache
def script_text(pages: tuple[str, ...], language: str) -> str:
    """Any change to what is kept changes this text, which is how a browser learns of a release.

    The kept page is worded, so each `language` has its own text.
    """
    found = (file for pattern in _KEPT for file in _STATIC.glob(pattern))
    files = sorted(file for file in found if file.suffix not in (".gz", ".br"))
    digest = hashlib.sha256(_blank_page().encode())
    for file in files:
        # The client's files have a digest in their names.
        digest.update(file.name.encode() if file.parent.name == "assets" else file.read_bytes())
    paths = [f"/static/{file.relative_to(_STATIC)}" for file in files]
    if language != "en":  # An English page loads no catalogue.
        paths.append("/words.js")
        digest.update(_catalogue_text())
    release = {"name": digest.hexdigest()[:16], "pages": pages, "files": paths}
    return render_to_string("pages/service-worker.js", {"release": json.dumps(release)})
