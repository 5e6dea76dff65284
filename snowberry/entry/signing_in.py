"""Signing a browser in, once it has shown its right to an account."""

from typing import cast

from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from django.http import HttpRequest, HttpResponse

from snowberry.players.models import Player


def sign_in(
    request: HttpRequest, player: Player, *, redirect_url: str | None = None
) -> HttpResponse:
    """Takes the password's path, so a guest's games are kept and a suspended account is refused."""
    if player.is_active and request.user.is_authenticated and request.user != player:
        get_adapter().logout(request)  # Django would leave that account's sockets open.
    return cast(HttpResponse, perform_login(request, player, redirect_url=redirect_url))
