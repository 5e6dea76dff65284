from typing import Any

from allauth.account.signals import password_changed
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from snowberry.players.cookies import SESSION
from snowberry.players.models import Player
from snowberry.reminders import actions


@receiver(user_logged_out)
def stop_reminding(request: HttpRequest, **_: Any) -> None:
    actions.unsubscribe(request.session.session_key or "")


@receiver(password_changed)
def go_on_reminding(request: HttpRequest, user: Player, **_: Any) -> None:
    actions.follow_sign_in(user, request.COOKIES.get(SESSION, ""), str(request.session.session_key))
