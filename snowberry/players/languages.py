"""A player reads the language that they chose, or else their browser's.

Django's middleware finds the browser's, from its cookie or `Accept-Language`. An account's choice
is never copied to the cookie by signing in, so it does not stay behind on a shared computer.
"""

import contextlib
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import translation

from snowberry.platform.api.errors import DATABASE_TROUBLE
from snowberry.platform.languages import offered, switch_to
from snowberry.players.models import Player

Handler = Callable[[HttpRequest], HttpResponse]


def follow_account(handler: Handler) -> Handler:
    """This middleware serves the pages. The API finds its player later, and then calls `follow`."""

    def in_their_language(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/admin/"):
            switch_to("en")
        elif not request.path.startswith(("/api/", "/healthz", "/metrics", "/service-worker.js")):
            with contextlib.suppress(*DATABASE_TROUBLE):  # A page that needs it will say so.
                if isinstance(request.user, Player):
                    switch_to(request.user.language)
        return handler(request)

    return in_their_language


def follow(request: HttpRequest, player: Player) -> None:
    """Words the request for the player, and notes their browser's language for reminders."""
    browsers = getattr(request, "LANGUAGE_CODE", player.browser_language)
    if browsers != player.browser_language and "HTTP_ACCEPT_LANGUAGE" in request.META:
        player.browser_language = browsers
        Player.objects.filter(pk=player.pk).update(browser_language=browsers)
    switch_to(player.language)


def worded_for(player: Player) -> translation.override:
    """Words things for a player who is not asking, such as the reader of a reminder."""
    known = (each for each in (player.language, player.browser_language) if each in offered())
    return translation.override(next(known, settings.LANGUAGE_CODE))


def chosen_on(request: HttpRequest) -> str:
    """Returns the language that was chosen in this browser, if any was."""
    language = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return language if language in offered() else ""


def set_language(player: Player, language: str) -> None:
    """An empty `language` goes back to following the browser."""
    player.language = language
    Player.objects.filter(pk=player.pk).update(language=language)


def keep_in_browser(response: HttpResponseBase, language: str) -> None:
    name = settings.LANGUAGE_COOKIE_NAME
    if language:
        age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, language, age, secure=secure, httponly=True, samesite="Lax")
    else:
        response.delete_cookie(name, samesite="Lax")
