"""Signing up and signing in with a passkey, and adding, naming and removing one.

allauth's own pages for these need a confirmed address, and make the account before its passkey.
"""

from typing import Any, cast

from allauth.account.utils import complete_signup, get_next_redirect_url
from allauth.decorators import rate_limit
from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache

from snowberry.entry import passkey_checks, passkeys, proof, second_factor, staff, ways_in
from snowberry.entry.signing_in import sign_in
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players import accounts
from snowberry.players.forms import SignupForm
from snowberry.players.known_browsers import browser_of
from snowberry.players.locks import lock_player
from snowberry.players.models import Player


class PasskeySignupForm(SignupForm):
    passkey: passkey_checks.NewPasskey

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["password1"], self.fields["email"]

    @transaction.atomic
    def save(self, request: HttpRequest) -> Player:
        player: Player = super().save(request)
        self.passkey.store(lock_player(player), "")
        return player


class SignupView(accounts.SignupView):
    template_name = "entry/passkey_sign_up.html"

    def get_form_class(self) -> type[PasskeySignupForm]:
        return PasskeySignupForm

    def form_valid(self, form: Any) -> HttpResponse:
        if passkey_checks.is_beginning(self.request):
            newcomer = Player(username=form.cleaned_data["username"])
            return passkey_checks.ask_for_new(self.request, newcomer)
        try:
            form.passkey = passkey_checks.check_new(self.request)
        except ValidationError as error:
            form.add_error(None, error)
            return cast(HttpResponse, self.form_invalid(form))
        return super().form_valid(form)

    def form_invalid(self, form: Any) -> Any:
        """A browser that sends its own sign-up again never got the answer, and gets it now."""
        player = Player.objects.named(form.data.get("username", ""))
        if player and self._made(player):
            return complete_signup(self.request, player, None, self.get_success_url())
        return super().form_invalid(form)

    def _made(self, player: Player) -> bool:
        # Making a passkey signs nothing, so its answer could be rebuilt from what is stored.
        is_new = timezone.now() - player.date_joined < passkey_checks.LIFETIME
        if not is_new or player.signed_up_from != browser_of(self.request):
            return False
        try:
            return passkey_checks.check_new(self.request).stored_for(player) is not None
        except ValidationError:
            return False


@never_cache
@rate_limit(action="login")  # type: ignore[untyped-decorator]
def sign_in_with_passkey(request: HttpRequest) -> HttpResponse:
    then = get_next_redirect_url(request)
    if request.user.is_authenticated:
        return redirect(then or "/")
    if passkey_checks.is_beginning(request):
        return passkey_checks.ask_for_known(request)
    if request.method == "POST":
        try:
            key = passkey_checks.check_known(request)
        except ValidationError as error:
            messages.error(request, error.message)
        else:
            response = sign_in(request, key.user, redirect_url=then)
            if request.user == key.user:  # A suspended account is not let in.
                proof.record_second_factor(request, key)
            return response
    return redirect(reverse("account_login", query={"next": then} if then else None))


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Its name (optional)"),
        help_text=gettext_lazy("Such as “My phone”, to tell it from others."),
        max_length=passkeys.LONGEST_NAME,
        required=False,
    )


@never_cache
@proof.required
@rate_limit(action="login")  # type: ignore[untyped-decorator]
def add_passkey(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    form = NameForm(request.POST if request.method == "POST" else None)
    if passkeys.of(player).count() >= passkeys.MOST:
        messages.info(request, t("An account has at most {most} passkeys.", most=passkeys.MOST))
        return redirect("ways_in")
    if form.is_valid():
        if passkey_checks.is_beginning(request):
            return passkey_checks.ask_for_new(request, player)
        try:
            made = passkey_checks.check_new(request)
            with transaction.atomic():
                key = made.store(lock_player(player), form.cleaned_data["name"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            proof.record(request)
            proof.record_second_factor(request, key)
            messages.success(request, t("Your passkey is added."))
            then = get_next_redirect_url(request) or reverse("ways_in")
            # An admin's or a moderator's first one comes with recovery codes.
            detour = second_factor.is_required_of(player) and staff.detour(request, then)
            return detour or redirect(then)
    return render(request, "entry/passkey_add.html", {"form": form})


@never_cache
@proof.required
def change_passkey(request: HttpRequest, key_id: int) -> HttpResponse:
    player = cast(Player, request.user)
    key = passkeys.of(player).filter(pk=key_id).first()
    if key is None:  # A removal may have been sent twice.
        return redirect("ways_in")
    is_naming = request.method == "POST" and "remove" not in request.POST
    form = NameForm(request.POST if is_naming else None, initial={"name": key.data["name"]})
    if form.is_valid():
        passkeys.of(player).filter(pk=key.pk).update(data=key.data | form.cleaned_data)
        return redirect("ways_in")
    if "remove" in request.POST:
        try:
            ways_in.remove_authenticator(player, key)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        else:
            messages.success(request, t("The passkey is removed."))
        return redirect("ways_in")
    return render(request, "entry/passkey.html", {"form": form})
