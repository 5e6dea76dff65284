"""Where allauth's pages meet our names and guests."""

import contextvars
import functools
import logging
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, cast

from allauth.account import urls, views
from allauth.account.adapter import DefaultAccountAdapter
from allauth.decorators import rate_limit
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from snowberry.players import names
from snowberry.players.access import GUEST_KEY
from snowberry.players.actions import recheck_sockets, set_email
from snowberry.players.forms import EmailForm
from snowberry.players.models import Player

log = logging.getLogger(__name__)

_post = ThreadPoolExecutor(1, "mail")


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That name and password do not match.",
        "enter_current_password": "That is not your password.",
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = Player.normalize_username(username)
        if "\0" not in name and not shallow:
            Player().check_name_is_free(name)
        names.check_name(name)
        Player._meta.get_field("username").run_validators(name)
        return name

    def logout(self, request: HttpRequest) -> None:
        """A guest whose games the account did not take gets the device back."""
        player, guest = request.user, request.session.get(GUEST_KEY)
        super().logout(request)
        if guest:
            request.session[GUEST_KEY] = guest
        if isinstance(player, Player):
            recheck_sockets(player)

    def add_message(
        self, request: HttpRequest, level: int, template: str = "", *args: Any, **kwargs: Any
    ) -> None:
        # The game's pages show who is signed in, and would leave these to pile up unread.
        if not template.endswith(("logged_in.txt", "logged_out.txt")):
            super().add_message(request, level, template, *args, **kwargs)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        # Apart from the request, which a slow mail server would hold. Nor can an error page or a
        # delay then tell a stranger that the address has an account.
        send = functools.partial(super().send_mail, template_prefix, email, context)
        _post.submit(contextvars.copy_context().run, send).add_done_callback(_log_failure)


def _log_failure(sending: Future[None]) -> None:
    if error := sending.exception():
        log.error("Could not send mail. Check EMAIL_URL. (%r)", error)


class SignupView(views.SignupView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            form.add_error("username", "That name was taken just now.")
            response = self.form_invalid(form)
        return response


@login_required
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def change_email(request: HttpRequest) -> HttpResponse:
    """In place of allauth's page, which manages several addresses and their verification."""
    player = cast(Player, request.user)
    form = EmailForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        set_email(player, form.cleaned_data["email"].lower())
        return redirect("/profile")
    return render(request, "players/email.html", {"form": form})


# allauth's other pages verify addresses and codes, which we never send.
_PAGES_IN_USE = (
    *("account_login", "account_logout", "account_inactive", "account_change_password"),
    *("account_reset_password", "account_reset_password_done"),
    *("account_reset_password_from_key", "account_reset_password_from_key_done"),
)
urlpatterns = [
    path("signup/", SignupView.as_view(), name="account_signup"),
    path("email/", change_email, name="account_email"),
    *(page for page in urls.urlpatterns if page.name in _PAGES_IN_USE),
]
