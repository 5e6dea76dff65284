"""The one guard of all that admins and moderators do. Its callers check who holds which right."""

from datetime import timedelta
from typing import cast
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from snowberry.entry import proof, second_factor
from snowberry.players.models import Player

FRESH_FOR = timedelta(hours=3)
PAGE = "/accounts/staff/"


def lacks_proof(request: HttpRequest) -> bool:
    return not proof.is_recent(request, proof.proved_at(request), FRESH_FOR)


def lacks_second_factor(request: HttpRequest) -> bool:
    return second_factor.is_required_of(cast(Player, request.user)) and not proof.is_recent(
        request, proof.second_factor_at(request), FRESH_FOR
    )


def lacks_recovery_codes(player: Player) -> bool:
    return second_factor.is_required_of(player) and not second_factor.recovery_codes_left(player)


def is_cleared(request: HttpRequest) -> bool:
    """Says whether the signed-in account may use its rights now."""
    player = cast(Player, request.user)
    return not (
        lacks_proof(request) or lacks_second_factor(request) or lacks_recovery_codes(player)
    )


def detour(request: HttpRequest, back_to: str | None = None) -> HttpResponse | None:
    """Guards a page. Returns a redirect that asks for what is lacking, and then comes back."""
    if is_cleared(request):
        return None
    return redirect(f"{PAGE}?{urlencode({'next': back_to or request.get_full_path()})}")


def require(request: HttpRequest) -> None:
    """Guards a route of the API."""
    if not is_cleared(request):
        raise proof.ProofRequired(PAGE)
