"""The page that lists an account's ways in, and those that change its password."""

from typing import cast

from allauth.account.adapter import get_adapter
from allauth.account.signals import password_changed
from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from snowberry.entry import passkeys, proof, second_factor, ways_in
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players import accounts
from snowberry.players.forms import SetPasswordForm
from snowberry.players.models import Player


@never_cache
@login_required
def list_ways_in(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    shown = {
        "ways": ways_in.of(player),
        "passkeys": passkeys.of(player),
        "working_passkeys": passkeys.working(player),
        "provider": settings.SNOWBERRY.oidc,
        "needs_second_factor": second_factor.is_required_of(player),
        "has_app": second_factor.of(player, second_factor.Type.TOTP).exists(),
        "codes_left": second_factor.recovery_codes_left(player),
    }
    return render(request, "entry/ways_in.html", shown)


def change_password(request: HttpRequest) -> HttpResponse:
    """The old password is the proof, but an admin's or a moderator's is not enough by itself."""
    if request.user.is_authenticated and proof.lacks_second_factor(request):
        return redirect(proof.page_before(request.path))
    return accounts.change_password(request)


@never_cache
@sensitive_post_parameters()
@proof.required
@rate_limit(action="change_password")  # type: ignore[untyped-decorator]
def set_password(request: HttpRequest) -> HttpResponse:
    """Serves an account that has no password, and one whose owner has forgotten it."""
    player = cast(Player, request.user)
    if "remove" in request.POST:
        try:
            with ways_in.keeping_one(player):
                get_adapter().set_password(player, None)
            _stay_signed_in(request, player)
        except Refusal as refusal:
            messages.error(request, refusal.detail)
        return redirect("ways_in")
    form = SetPasswordForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        _stay_signed_in(request, player)
        proof.record(request)
        messages.success(request, t("Your password is saved."))
        return redirect("ways_in")
    return render(request, "entry/password_set.html", {"form": form})


def _stay_signed_in(request: HttpRequest, player: Player) -> None:
    """A change of password ends the sign-ins of all other devices."""
    update_session_auth_hash(request, player)
    password_changed.send(Player, request=request, user=player)
