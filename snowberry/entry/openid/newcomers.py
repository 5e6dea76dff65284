"""Someone whom the provider knows, and we do not yet, signs up: with a name and no password."""

from datetime import timedelta
from typing import Any, cast

from allauth.account.utils import complete_signup
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from snowberry.entry.openid import identities
from snowberry.platform.api.errors import Refusal
from snowberry.players.accounts import SignupView
from snowberry.players.forms import SignupForm
from snowberry.players.models import Player

TIME_TO_CHOOSE = timedelta(minutes=15)
_WAITING_KEY = "openid_newcomer"


def welcome(request: HttpRequest, subject: str, next_page: str | None) -> HttpResponse:
    request.session[_WAITING_KEY] = [subject, (timezone.now() + TIME_TO_CHOOSE).timestamp()]
    query = {"next": next_page} if next_page else {}
    return redirect(reverse("openid_name", query=query))


def waiting(request: HttpRequest) -> str | None:
    """Returns the identity that this browser has lately shown, and has still to name."""
    subject, until = request.session.get(_WAITING_KEY, (None, 0))
    return subject if settings.SNOWBERRY.oidc and timezone.now().timestamp() < until else None


class NameForm(SignupForm):
    def __init__(self, *args: Any, subject: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._subject = subject
        del self.fields["password1"], self.fields["email"]

    @transaction.atomic
    def save(self, request: HttpRequest) -> Player:
        player: Player = super().save(request)
        identities.join(player, self._subject)
        return player


class NameView(SignupView):
    """This is the sign-up page, so the rules for names, invitations and guests all hold."""

    template_name = "entry/openid/name.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        self.subject = waiting(request) or ""
        if not self.subject and request.user.is_anonymous:
            return redirect("account_login")
        response = self._finish_again() or super().dispatch(request, *args, **kwargs)
        if request.user.is_authenticated:
            request.session.pop(_WAITING_KEY, None)
        return response

    def get_form(self, form_class: Any = None) -> NameForm:
        return NameForm(subject=self.subject, **self.get_form_kwargs())

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            return super().form_valid(form)
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
            return cast(HttpResponse, self.form_invalid(form))

    def form_invalid(self, form: Any) -> Any:
        return self._finish_again() or super().form_invalid(form)

    def _finish_again(self) -> HttpResponse | None:
        """A form that is sent twice finds its account made, and gets the answer that it missed."""
        player = self.request.user.is_anonymous and identities.account_of(self.subject)
        if not player:
            return None
        return cast(
            HttpResponse, complete_signup(self.request, player, None, self.get_success_url())
        )
