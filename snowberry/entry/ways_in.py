"""The ways in which an account can be signed in to. The last of them cannot be removed."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from allauth.mfa.models import Authenticator
from django.conf import settings
from django.db import transaction

from snowberry.entry import passkeys, second_factor
from snowberry.entry.mail import addresses
from snowberry.entry.openid import identities
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.locks import LockedPlayer, lock_player
from snowberry.players.models import Player


class WayIn(StrEnum):
    PASSWORD = "password"
    PASSKEY = "passkey"
    MAIL = "mail"
    OPENID = "openid"


class LastWayIn(Refusal):
    def __init__(self) -> None:
        super().__init__(409, "last_way_in", t("That is your only way in. Add another first."))


def of(player: Player) -> list[WayIn]:
    """Returns the ways that work on the site as it is now set up, with one for each passkey."""
    ways = [WayIn.PASSKEY for _ in passkeys.working(player)]
    if player.has_usable_password():
        ways.append(WayIn.PASSWORD)
    if settings.SNOWBERRY.email_url and addresses.is_confirmed(player):
        ways.append(WayIn.MAIL)
    if identities.of(player).exists():
        ways.append(WayIn.OPENID)
    return ways


@contextmanager
def keeping_one(player: Player) -> Iterator[LockedPlayer]:
    """Undoes the block's writes and raises `LastWayIn`, if they took the account's last way in.

    The player is locked meanwhile, so two tabs cannot each remove one of the last two.
    """
    with transaction.atomic():
        locked = lock_player(player)
        had_one = bool(of(locked))
        yield locked
        if had_one and not of(lock_player(player)):
            raise LastWayIn


def remove_authenticator(player: Player, authenticator: Authenticator) -> None:
    """Removes a passkey or an app, unless it is the last way in or a needed second factor."""
    with keeping_one(player) as locked:
        second_factor.of(locked).filter(pk=authenticator.pk).delete()
        if not second_factor.is_set_up(locked):
            if second_factor.is_required_of(locked):
                detail = t("That is your only second step. Add another first.")
                raise Refusal(409, "last_second_factor", detail)
            second_factor.of(locked).delete()  # Recovery codes stand in for nothing now.
