"""Who is asking: an account, a guest, or nobody yet."""

from datetime import date
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from drf_spectacular.authentication import SessionScheme
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from snowberry.platform.api import rates
from snowberry.platform.api.errors import WRONG_ORIGIN, Refusal, names_wrong_origin
from snowberry.platform.sql import execute
from snowberry.platform.wording import t
from snowberry.players import languages, user_agents
from snowberry.players.actions import make_guest
from snowberry.players.cookies import guest_of
from snowberry.players.models import Player
from snowberry.players.sessions import GUEST_KEY, RETURNED_KEY
from snowberry.players.zones import now_for

RENEWED_KEY = "renewed"
DECLINED_KEY = "guest_declined"


def guest_to_ask_about(request: HttpRequest) -> Player | None:
    """Returns a guest who played here, until the account says whether that was them."""
    return None if DECLINED_KEY in request.session else guest_of(request)


def visitor(request: HttpRequest) -> Player | None:
    player = request.user if isinstance(request.user, Player) else guest_of(request)
    if player:
        languages.follow(request, player)
        _renew(request, player)
        if player.is_guest and player.signed_up_from:
            # The cookie arrived, so the request that made this guest can no longer stand for it.
            Player.objects.filter(pk=player.pk).update(signed_up_from="")
    return player


def _renew(request: HttpRequest, player: Player) -> None:
    """Starts the cookie's year afresh. That is daily for a guest, who has no other way back in.

    An account's is renewed weekly, which spares most of its arrivals a write.
    """
    session, today = request.session, timezone.localdate()
    if today.toordinal() - session.get(RENEWED_KEY, 0) >= (1 if player.is_guest else 7):
        session[RENEWED_KEY] = today.toordinal()
        if not player.is_guest:  # A sign-in from release 1.0 or 2.0 gets its name here.
            session.setdefault(user_agents.NAMES_KEY, user_agents.names_of(request))
    if player.last_seen < today:
        execute("UPDATE players_player SET last_seen = %s WHERE id = %s", [today, player.pk])


def _csrf_advice(request: HttpRequest, reason: str) -> str:
    if names_wrong_origin(reason):
        return t(WRONG_ORIGIN)
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        return t("That did not come from a current page of this site. Reload the page.")
    return t(
        "Cookies are blocked. Snowberry needs cookies to deal, to save your games and "
        "to sign you in. Allow them for this site, and reload the page."
    )


class PlayerAuthentication(SessionAuthentication):
    """Makes `request.user` the player or None, and checks CSRF for everyone."""

    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        plain: Any = request._request
        _ = plain.body  # The CSRF check would consume an unread body as a form.
        try:
            self.enforce_csrf(plain)
        except PermissionDenied as error:
            reason = str(error.detail)
            raise Refusal(403, "csrf", _csrf_advice(plain, reason), reason=reason) from None
        player = visitor(plain)
        # A page that outlived its sign-in must not be served as a guest, or as another account.
        meant = plain.headers.get("Snowberry-Account")
        if meant and not (player and not player.is_guest and meant == str(player.pk)):
            raise Refusal(403, "signed_out", t("You were signed out."))
        return (player, None) if player else None


class _Documented(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = PlayerAuthentication  # type: ignore[assignment]


def player_of(request: Request) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def today_for(request: Request) -> date:
    return now_for(request, player_of(request)).date()


def player_or_new_guest(request: Request, first_game: UUID | None = None) -> Player:
    """A new guest is also known by the id that the client chose for `first_game`, until seen."""
    if player := player_of(request):
        return player
    rates.spend(request, rates.NEW_GUESTS)
    guest = make_guest(signed_up_from=str(first_game or ""))
    request.session[GUEST_KEY] = guest.pk
    return guest


def required_player(request: Request) -> Player:
    if player := player_of(request):
        return player
    raise Refusal(403, "no_player", t("Play a game or sign in first."))


def player_to_delete(request: Request, *, means_account: bool) -> Player:
    """What is meant for an account must not delete the guest who has taken its place."""
    player = required_player(request)
    if player.is_guest and means_account and RETURNED_KEY in request.session:
        raise Refusal(403, "no_player", t("You are signed out. Reload the page."))
    return player


def required_account(request: Request) -> Player:
    player = player_of(request)
    if player is None or player.is_guest:
        raise Refusal(403, "account_required", t("This needs an account. Sign up or sign in."))
    return player
