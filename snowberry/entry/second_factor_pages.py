"""Setting up an authenticator app, and saving recovery codes. Only staff on HTTPS have these."""

import functools
import textwrap
import unicodedata
from typing import Any, cast

from allauth.account.utils import get_next_redirect_url
from allauth.mfa.adapter import get_adapter
from allauth.mfa.totp.internal import auth as totp
from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache

from snowberry.entry import proof, second_factor, staff, ways_in
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.models import Player


class CodeForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("Code"),
        max_length=40,
        widget=forms.TextInput({"autocomplete": "one-time-code", "inputmode": "numeric"}),
    )

    def clean_code(self) -> str:
        """Forgives spaces, and the wide digits of a Japanese keyboard."""
        return "".join(unicodedata.normalize("NFKC", self.cleaned_data["code"]).split())


def _for_those_who_need_it(view: proof.View) -> proof.View:
    @functools.wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not second_factor.is_required_of(cast(Player, request.user)):
            return redirect("ways_in")
        return view(request, *args, **kwargs)

    return never_cache(proof.required(guarded))


@_for_those_who_need_it
def authenticator_app(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    app = second_factor.of(player, second_factor.Type.TOTP).first()
    then = get_next_redirect_url(request) or reverse("ways_in")
    if "remove" in request.POST:
        try:
            if app:
                ways_in.remove_authenticator(player, app)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        return redirect("ways_in")
    if app and request.method == "POST" and totp.SECRET_SESSION_KEY not in request.session:
        return staff.detour(request, then) or redirect(then)  # The form was sent twice.
    # The key outlasts a reload, which a phone may do while its owner is in the app.
    secret = totp.get_totp_secret()
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        code = form.cleaned_data["code"]
        if totp.validate_totp_code(secret, code):
            proof.record_second_factor(request, second_factor.add_app(player, secret, code))
            totp.clear_totp_secret(request)
            return staff.detour(request, then) or redirect(then)
        form.add_error("code", t("That code is wrong, or was used already."))
    shown = {
        "form": form,
        "has_app": app is not None,
        "app_link": get_adapter().build_totp_url(player, secret),
        "key": " ".join(textwrap.wrap(secret, 4)),
    }
    return render(request, "entry/authenticator_app.html", shown)


@_for_those_who_need_it
def recovery_codes(request: HttpRequest) -> HttpResponse:
    """Shows a set of codes until its owner says that it is saved, and never again."""
    player = cast(Player, request.user)
    if not second_factor.is_set_up(player):
        return redirect(staff.PAGE)
    if "renew" in request.POST:
        second_factor.unsaved_recovery_codes(player)
        return redirect("recovery_codes")
    if request.method == "POST":
        second_factor.note_codes_saved(player)
        return redirect(get_next_redirect_url(request) or "ways_in")
    left = second_factor.recovery_codes_left(player)
    codes = [] if left else second_factor.unsaved_recovery_codes(player)
    return render(request, "entry/recovery_codes.html", {"codes": codes})
