from typing import Any

from allauth.account import signals as account
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

from snowberry.players import actions
from snowberry.players.access import GUEST_KEY, guest_in
from snowberry.players.models import Player


@receiver(account.user_signed_up)
def keep_guest_games(request: HttpRequest, user: Player, **_: Any) -> None:
    if guest := guest_in(request.session):
        actions.adopt_guest(guest, user)
        del request.session[GUEST_KEY]


@receiver(user_logged_in)
def close_guest_sockets(request: HttpRequest, **_: Any) -> None:
    if guest := guest_in(request.session):
        actions.recheck_sockets(guest)


@receiver([account.password_changed, account.password_reset])
def close_other_sockets(user: Player, **_: Any) -> None:
    actions.recheck_sockets(user)
