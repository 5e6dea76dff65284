"""Where allauth meets our names, addresses and lock-outs."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from snowberry.platform.wording import t
from snowberry.players import known_browsers, lockouts, names
from snowberry.players.actions import recheck_sockets
from snowberry.players.models import LONGEST_ADDRESS, Player
from snowberry.players.sessions import SIGNED_UP_KEY
from snowberry.players.signals import new_browser_signed_in


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": gettext_lazy("That name and password do not match."),
        "enter_current_password": gettext_lazy("That is not your password."),
        "too_many_login_attempts": gettext_lazy(
            "Too many failed tries. Wait five minutes, or reset your password."
        ),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name: str = Player.normalize_username(username)
        if "\0" not in name and not shallow:
            Player().check_name_is_free(name)
        names.check_name(name)
        Player._meta.get_field("username").run_validators(name)
        return name

    def clean_email(self, email: str) -> str:
        if len(email) > LONGEST_ADDRESS:
            raise ValidationError(
                t("An address has at most {most} characters.", most=LONGEST_ADDRESS)
            )
        return email

    def new_user(self, request: HttpRequest) -> Player:
        return Player(signed_up_from=known_browsers.browser_of(request))

    def set_password(self, user: Player, password: str | None) -> None:
        # Saving the whole row would undo a ban or a deletion that came meanwhile.
        user.set_password(password)
        Player.objects.filter(pk=user.pk, is_guest=False).update(password=user.password)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        if not settings.SNOWBERRY.throttle:
            return super().authenticate(request, **credentials)
        this_try = lockouts.begin_try(request, credentials["username"])
        if this_try is None:
            raise self.validation_error("too_many_login_attempts")
        try:
            player = super().authenticate(request, **credentials)
        except ValidationError:  # The address is over its rate, so no password was tried.
            this_try.delete()
            raise
        if player:
            this_try.delete()
        return player

    def get_client_ip(self, request: HttpRequest) -> str:
        """allauth's rates go by this. A stranger at a club's address must not use up a member's."""
        address: str = super().get_client_ip(request)
        player = Player.objects.signing_in_as(request.POST.get("login", ""))
        return f"{address}-known" if known_browsers.was_signed_in(request, player) else address

    def login(self, request: HttpRequest, user: Player) -> None:
        is_first = user.last_login is None or SIGNED_UP_KEY in request.session
        is_new_browser = not (is_first or known_browsers.was_signed_in(request, user))
        super().login(request, user)
        if is_new_browser:
            new_browser_signed_in.send(Player, request=request, player=user)

    def logout(self, request: HttpRequest) -> None:
        player = request.user
        super().logout(request)
        if isinstance(player, Player):
            recheck_sockets(player)
