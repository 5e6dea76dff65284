from typing import Any

from allauth.account import signals as account
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from snowberry.players import actions, known_browsers, languages
from snowberry.players.cookies import guest_of
from snowberry.players.models import Player
from snowberry.players.pushes import SIGNED_OUT, tell_sockets
from snowberry.players.sessions import GUEST_KEY, SIGNED_UP_KEY


@receiver(account.user_signed_up)
def keep_guest_games(request: HttpRequest, user: Player, **_: Any) -> None:
    request.session[SIGNED_UP_KEY] = True
    guest = guest_of(request)
    if language := (guest and guest.language) or languages.chosen_on(request):
        languages.set_language(user, language)
    if guest:
        actions.adopt_guest(guest, user)
        del request.session[GUEST_KEY]


@receiver(user_logged_in)
def close_guest_sockets(request: HttpRequest, **_: Any) -> None:
    if guest := guest_of(request):
        tell_sockets(guest.pk, SIGNED_OUT)


@receiver([user_logged_in, user_logged_out, account.password_reset])
def remember_browser(request: HttpRequest, user: Player | None, **_: Any) -> None:
    """Signing out counts too, since a sign-in can outlast the cookie that it set."""
    if user:
        known_browsers.remember(request, user)


@receiver([account.password_changed, account.password_reset])
def after_new_password(user: Player, **_: Any) -> None:
    actions.recheck_sockets(user)
