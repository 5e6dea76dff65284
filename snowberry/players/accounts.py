"""allauth's pages, each safe to send twice."""

from collections.abc import Callable
from typing import Any, cast

from allauth.account import urls, views
from allauth.account.adapter import get_adapter
from allauth.account.utils import complete_signup, perform_login
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, re_path
from django.utils.html import format_html
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from snowberry.platform.wording import t
from snowberry.players.known_browsers import browser_of
from snowberry.players.models import Player

_RESETTING_KEY = "resetting"

View = Callable[[HttpRequest], HttpResponse]


class SignupView(views.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            form.add_error("username", t("That name was taken just now."))
            response = self.form_invalid(form)
        return response

    def form_invalid(self, form: Any) -> Any:
        """A browser that sends its own sign-up again never got the answer, and gets it now."""
        player = Player.objects.named(form.data.get("username", ""))
        is_own = player and player.signed_up_from == browser_of(self.request)
        if player and is_own and player.check_password(form.data.get("password1", "")):
            return complete_signup(self.request, player, None, self.get_success_url())
        return super().form_invalid(form)


class ResetView(views.PasswordResetFromKeyView):  # type: ignore[misc]
    def get_context_data(self, **context: Any) -> Any:
        name = format_html("<strong><bdi>{}</bdi></strong>", self.reset_user or "")
        return super().get_context_data(name=name, **context)

    def get_form_kwargs(self) -> Any:
        # Showing the form notes this too, so it is there while a first Save is still running.
        if self.reset_user:
            self.request.session[_RESETTING_KEY] = self.reset_user.pk
        return super().get_form_kwargs()

    def render_to_response(self, context: dict[str, Any], **options: Any) -> Any:
        if context.get("token_fail") and self._is_saved_already():
            return redirect(self.get_success_url())
        return super().render_to_response(context, **options)

    def _is_saved_already(self) -> bool:
        """The first Save spends the link, so a second is known by its password."""
        player = Player.objects.filter(pk=self.request.session.get(_RESETTING_KEY)).first()
        return bool(player and _with_new_password(self.request, player.name))


def change_password(request: HttpRequest) -> HttpResponse:
    """The change ends the old sign-in, so a browser that missed the answer is signed in afresh."""
    name = request.POST.get("account")
    if name and request.user.is_anonymous and (player := _with_new_password(request, name)):
        messages.success(request, t("Your password is changed."))
        return cast(HttpResponse, perform_login(request, player, redirect_url=request.path))
    return cast(HttpResponse, views.password_change(request))


def _with_new_password(request: HttpRequest, name: str) -> Player | None:
    """Returns the account if it has the form's new password already. This counts as a try."""
    password = request.POST.get("password1")
    try:
        player = password and get_adapter().authenticate(request, username=name, password=password)
    except ValidationError:  # The name is locked out.
        return None
    return player or None


def entrance(view: View) -> View:
    """Signing in changes the CSRF token, so the same form sent again would be refused.

    Someone who is signed in is only redirected, which needs no token.
    """
    protected = csrf_protect(view)
    return csrf_exempt(
        lambda request: (view if request.user.is_authenticated else protected)(request)
    )


# allauth's other pages are for addresses and codes, and `entry.mail` has its own.
_UNCHANGED_PAGES = (
    *("account_logout", "account_inactive"),
    "account_reset_password_done",
    "account_reset_password_from_key_done",
)
urlpatterns = [
    path("signup/", entrance(SignupView.as_view()), name="account_signup"),
    path("login/", entrance(views.login), name="account_login"),
    *(page for page in urls.urlpatterns if page.name in _UNCHANGED_PAGES),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        ResetView.as_view(),
        name="account_reset_password_from_key",
    ),
]
