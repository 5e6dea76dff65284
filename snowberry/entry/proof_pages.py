"""The pages that ask for a fresh proof: before a change to an account, and before using rights."""

from datetime import timedelta
from typing import cast

from allauth.account.adapter import get_adapter
from allauth.account.utils import get_next_redirect_url
from django import forms
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from snowberry.entry import passkey_checks, proof, second_factor, staff, ways_in
from snowberry.entry.second_factor_pages import CodeForm
from snowberry.platform.wording import t
from snowberry.players.models import Player

_RESENT_WITHIN = timedelta(minutes=1)


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


@never_cache
@sensitive_post_parameters()
@login_required
def prove(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and proof.is_fresh(request):
        return redirect(get_next_redirect_url(request) or "ways_in")
    return _ask(request, lacks_proof=proof.lacks_proof(request))


@never_cache
@sensitive_post_parameters()
@login_required
def clear_staff(request: HttpRequest) -> HttpResponse:
    """Leads an admin or a moderator through whatever they lack, one step at a time."""
    player = cast(Player, request.user)
    if not (player.is_staff or player.may_moderate):
        raise PermissionDenied
    lacks_proof, here = staff.lacks_proof(request), request.get_full_path()
    if request.method == "POST":
        return _ask(request, lacks_proof=lacks_proof)
    if second_factor.is_required_of(player) and not second_factor.is_set_up(player):
        if not proof.is_fresh(request):
            return redirect(proof.page_before(here))
        return render(request, "entry/second_factor_needed.html", {"next": here})
    if lacks_proof or staff.lacks_second_factor(request):
        return _ask(request, lacks_proof=lacks_proof)
    if staff.lacks_recovery_codes(player):
        return redirect(reverse("recovery_codes", query={"next": here}))
    return redirect(get_next_redirect_url(request) or "ways_in")


def _ask(request: HttpRequest, *, lacks_proof: bool) -> HttpResponse:
    """Asks for any way in, or else for the second factor. A passkey serves as both."""
    player, here, sent = cast(Player, request.user), request.get_full_path(), request.POST
    if passkey_checks.is_beginning(request):
        return passkey_checks.ask_for_known(request, player)
    password_form = PasswordForm(sent if "password" in sent else None)
    code_form = CodeForm(sent if "code" in sent else None)
    passkey_error = None
    try:
        if password_form.is_valid():
            _take_password(request, player, password_form.cleaned_data["password"])
            return redirect(here)
        if code_form.is_valid():
            _take_code(request, player, code_form.cleaned_data["code"])
            return redirect(here)
        if "credential" in sent:
            proof.record_second_factor(request, passkey_checks.check_known(request, player))
            proof.record(request)
            return redirect(here)
    except ValidationError as error:
        if password_form.is_bound:
            password_form.add_error("password", error)
        elif code_form.is_bound:
            code_form.add_error("code", error)
        else:
            passkey_error = error.message
    asks_way_in = password_form.is_bound or (lacks_proof and not code_form.is_bound)
    shown = {
        "form": password_form if asks_way_in else code_form,
        "ways": ways_in.of(player),
        "has_app": second_factor.of(player, second_factor.Type.TOTP).exists(),
        "passkey_error": passkey_error,
        "next": here,
    }
    return render(request, "entry/prove.html" if asks_way_in else "entry/second_step.html", shown)


def _take_password(request: HttpRequest, player: Player, password: str) -> None:
    """A wrong one counts as a failed sign-in."""
    if get_adapter().authenticate(request, username=player.username, password=password) != player:
        raise ValidationError(t("That is not your password."))
    proof.record(request)


def _take_code(request: HttpRequest, player: Player, code: str) -> None:
    # A code works once, so a form that is sent twice would be told that it was wrong.
    if timezone.now() - proof.second_factor_at(request) > _RESENT_WITHIN:
        proof.record_second_factor(request, second_factor.check_code(player, code))
