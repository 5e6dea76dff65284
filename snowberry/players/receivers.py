from typing import Any

from allauth.account import signals as account
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

from snowberry.platform.sockets.hub import push
from snowberry.players import actions, lockouts
from snowberry.players.consumers import SIGNED_OUT
from snowberry.players.cookies import guest_of
from snowberry.players.models import Player
from snowberry.players.sessions import GUEST_KEY


@receiver(account.user_signed_up)
def keep_guest_games(request: HttpRequest, user: Player, **_: Any) -> None:
    if guest := guest_of(request):
        actions.adopt_guest(guest, user)
        del request.session[GUEST_KEY]


@receiver(user_logged_in)
def close_guest_sockets(request: HttpRequest, **_: Any) -> None:
    if guest := guest_of(request):
        push(actions.topic_of(guest.pk), SIGNED_OUT)


@receiver([account.password_changed, account.password_reset])
def after_new_password(user: Player, **_: Any) -> None:
    lockouts.lift(user.username)
    actions.recheck_sockets(user)
