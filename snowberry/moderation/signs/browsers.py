"""Noticing a browser that opens one deal under two names.

A cookie holds the first game of each of the last few deals. The server stores nothing of a browser,
and only notes a game when the cookie holds another of its deal.
"""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from snowberry.moderation.models import SharedBrowser
from snowberry.play.models import Game

COOKIE = f"opened_{salted_hmac('opened deals cookie', '').hexdigest()[:8]}"
LASTS = timedelta(days=3)
"""A daily is open for a little over two."""
MOST_DEALS = 4


def note_opening(game: Game, request: HttpRequest, response: HttpResponse) -> None:
    sent = request.get_signed_cookie(COOKIE, "", max_age=LASTS) or ""
    opened = dict(entry.split("-") for entry in sent.split(".") if entry)
    deal = salted_hmac("opened deal", game.deal_id).hexdigest()[:8]  # Its number is secret.
    if deal not in opened:
        latest = [*opened.items(), (deal, game.pk.hex)][-MOST_DEALS:]
        response.set_signed_cookie(
            COOKIE,
            ".".join(map("-".join, latest)),
            max_age=LASTS,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    elif opened[deal] != game.pk.hex and not game.is_over:
        other = Game.objects.filter(pk=opened[deal]).first()
        SharedBrowser.objects.get_or_create(game=game, defaults={"other_game": other})
