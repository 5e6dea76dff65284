"""Whether the person at a signed-in browser has lately proved that the account is theirs.

A sign-in lasts a year, so deleting the account or changing its ways in asks for more. Signing in
is a proof, and so is using any way in again. allauth's own check is not used: it knows fewer kinds
of proof, and keeps them in a log that `players.sessions` drops.
"""

import functools
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any, cast
from urllib.parse import urlencode

from allauth.mfa.models import Authenticator
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone

from snowberry.entry import second_factor, ways_in
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.models import Player

FRESH_FOR = timedelta(minutes=15)
PAGE = "/accounts/prove/"

_PROVED_KEY = "proved_at"
_SECOND_FACTOR_KEY = "second_factor"
NEVER = datetime.fromtimestamp(0, UTC)

View = Callable[..., HttpResponseBase]


class ProofRequired(Refusal):
    def __init__(self, page: str = PAGE) -> None:
        super().__init__(403, "proof_required", t("This needs a fresh sign-in."), url=page)


def record(request: HttpRequest, at: datetime | None = None) -> None:
    """Notes a proof, as every sign-in does. A pairing then takes it back, with `NEVER`."""
    request.session[_PROVED_KEY] = (at or timezone.now()).timestamp()


def record_second_factor(request: HttpRequest, shown: Authenticator) -> None:
    request.session[_SECOND_FACTOR_KEY] = [shown.pk, timezone.now().timestamp()]


def proved_at(request: HttpRequest) -> datetime:
    return datetime.fromtimestamp(request.session.get(_PROVED_KEY, 0), UTC)


def second_factor_at(request: HttpRequest) -> datetime:
    """A passkey or an app that has been removed, perhaps as stolen, no longer counts."""
    shown, at = request.session.get(_SECOND_FACTOR_KEY, (None, 0))
    is_kept = shown and second_factor.of(cast(Player, request.user)).filter(pk=shown).exists()
    return datetime.fromtimestamp(at, UTC) if is_kept else NEVER


def is_recent(request: HttpRequest, moment: datetime, limit: timedelta) -> bool:
    """Reading asks again a little sooner than writing, so that an open form can still be sent."""
    share = 2 / 3 if request.method in ("GET", "HEAD") else 1
    return timezone.now() - moment < limit * share


def lacks_proof(request: HttpRequest) -> bool:
    return not (is_recent(request, proved_at(request), FRESH_FOR) or _has_nothing_to_show(request))


def lacks_second_factor(request: HttpRequest) -> bool:
    """Says whether an admin or a moderator has a second factor, and has not lately shown it."""
    player = cast(Player, request.user)
    return (
        second_factor.is_required_of(player)
        and not is_recent(request, second_factor_at(request), FRESH_FOR)
        and second_factor.is_set_up(player)
    )


def is_fresh(request: HttpRequest) -> bool:
    """Says whether the signed-in account may be deleted, or have its ways in changed."""
    return not (lacks_proof(request) or lacks_second_factor(request))


def _has_nothing_to_show(request: HttpRequest) -> bool:
    """A member who came by the host's link has only that sign-in, until they add a way in.

    That is not enough for a paired device, an admin or a moderator.
    """
    player, is_paired = cast(Player, request.user), proved_at(request) == NEVER
    return not (is_paired or player.is_staff or player.may_moderate or ways_in.of(player))


def page_before(path: str) -> str:
    """Returns the address that asks for a proof, and then leads to `path`."""
    return f"{PAGE}?{urlencode({'next': path})}"


def required(view: View) -> View:
    """Guards a page. Whoever is not signed in, or not lately, comes back to it afterwards."""

    @functools.wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if is_fresh(request):
            return view(request, *args, **kwargs)
        return redirect(page_before(request.get_full_path()))

    return login_required(guarded)


def require(request: HttpRequest) -> None:
    """Guards a route of the API, which has already found an account."""
    if not is_fresh(request):
        raise ProofRequired
