"""The service worker, which opens the game when the server is away. It must come from the root."""

import functools
import hashlib
import json
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from snowberry.hosting.shared_answers import SHARED
from snowberry.pages.context import ShellSite
from snowberry.platform.languages import offered, scripts_of, switch_to

_STATIC = Path(__file__).parent / "static"
_KEPT = ("client/assets/*", "icons/*", "app.webmanifest")
_WORDS = "words.*"
"""Each language has two such scripts, and a browser keeps only its own."""


@require_safe
@never_cache
def blank_shell(request: HttpRequest) -> HttpResponse:
    """Serves the one page that the worker keeps. It is the same for all who read a language."""
    switch_to(request.GET.get("language"))
    return HttpResponse(ShellSite.now().render())


@require_safe
def script(request: HttpRequest, pages: tuple[str, ...]) -> HttpResponse:
    """Its address alone says its language, so that an open site can give everyone one answer."""
    asked, site = request.GET.get("language", ""), ShellSite.now()
    switch_to(asked if asked in offered() else settings.LANGUAGE_CODE)
    headers = {"Cache-Control": "no-store" if site.members_only else SHARED}
    return HttpResponse(
        script_text(pages, site, get_language()), "text/javascript", headers=headers
    )


@functools.cache
def script_text(pages: tuple[str, ...], site: ShellSite, language: str) -> str:
    """Any change to what is kept changes this text, which is how a browser learns of a release.

    The kept page is worded, so each `language` has its own text.
    """
    found = (file for pattern in _KEPT for file in _STATIC.glob(pattern) if not file.match(_WORDS))
    files = sorted(file for file in found if file.suffix not in (".gz", ".br"))
    files += [_STATIC / script for script in scripts_of(language)]
    digest = hashlib.sha256(site.render().encode())
    for file in files:
        # The client's files have a digest in their names.
        digest.update(file.name.encode() if file.parent.name == "assets" else file.read_bytes())
    paths = [f"/static/{file.relative_to(_STATIC)}" for file in files]
    release = {"name": digest.hexdigest()[:16], "pages": pages, "files": paths}
    return render_to_string("pages/service-worker.js", {"release": json.dumps(release)})
