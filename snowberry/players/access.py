"""Who is asking: an account, a guest, or nobody yet."""

from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.utils import timezone
from drf_spectacular.authentication import SessionScheme
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from snowberry.platform.api import rates
from snowberry.platform.api.errors import Refusal
from snowberry.players.actions import make_guest
from snowberry.players.models import Player
from snowberry.players.sessions import active_player

GUEST_KEY = "guest"
RENEWED_KEY = "renewed"


def guest_in(session: SessionBase) -> Player | None:
    """It stays in the session after a sign-in, until the account says whether it is theirs."""
    guest = active_player(session[GUEST_KEY]) if GUEST_KEY in session else None
    return guest if guest and guest.is_guest else None


def visitor(request: HttpRequest) -> Player | None:
    player = request.user if isinstance(request.user, Player) else guest_in(request.session)
    if player:
        _renew(request.session, player)
    return player


def _renew(session: SessionBase, player: Player) -> None:
    """Starts the cookie's year afresh: daily for a guest, who has no other way back in.

    An account's is renewed weekly, which spares midnight two writes for most of its arrivals.
    """
    today = timezone.localdate()
    if today.toordinal() - session.get(RENEWED_KEY, 0) >= (1 if player.is_guest else 7):
        session[RENEWED_KEY] = today.toordinal()
        if player.last_seen != today:
            Player.objects.filter(pk=player.pk).update(last_seen=today)


class PlayerAuthentication(SessionAuthentication):
    """Makes `request.user` the player or None, and checks CSRF for everyone."""

    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        plain: Any = request._request
        _ = plain.body  # Kept before the CSRF check can consume it as a form.
        try:
            self.enforce_csrf(plain)
        except PermissionDenied as error:
            raise Refusal(403, "csrf", f"{error.detail} Reload the page.") from None
        player = visitor(plain)
        return (player, None) if player else None


class _Documented(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = PlayerAuthentication  # type: ignore[assignment]


def player_of(request: Request) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def player_or_new_guest(request: Request) -> Player:
    if player := player_of(request):
        return player
    rates.spend(request, rates.NEW_GUESTS)
    guest = make_guest()
    request.session[GUEST_KEY] = guest.pk
    return guest


def required_player(request: Request) -> Player:
    if player := player_of(request):
        return player
    raise Refusal(403, "no_player", "Play a game or sign in first.")


def required_account(request: Request) -> Player:
    player = player_of(request)
    if player is None or player.is_guest:
        raise Refusal(403, "account_required", "This needs an account. Sign up or sign in.")
    return player
