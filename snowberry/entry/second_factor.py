"""What admins and moderators must also show on a site with HTTPS: a passkey, or a code."""

from datetime import timedelta
from typing import Any

from allauth.mfa.models import Authenticator
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.entry.models import CodeTry
from snowberry.platform.wording import t
from snowberry.players.locks import lock_player
from snowberry.players.models import Player

WRONG_CODES_AN_HOUR = 10
"""These are counted for the account, since whoever guesses has its password or its mail."""

Type = Authenticator.Type


def is_required_of(player: Player) -> bool:
    return settings.SNOWBERRY.secure and (player.is_staff or player.may_moderate)


def of(player: Player, *types: str) -> QuerySet[Any]:
    """Returns the account's passkeys, authenticator app and recovery codes, or some of them."""
    found: QuerySet[Any] = Authenticator.objects.filter(user=player, type__in=types or Type.values)
    return found


def is_set_up(player: Player) -> bool:
    return of(player, Type.WEBAUTHN, Type.TOTP).exists()


@transaction.atomic
def add_app(player: Player, secret: str, code: str) -> Authenticator:
    """Takes the place of any earlier app. The code that it first showed is then used up."""
    lock_player(player)
    of(player, Type.TOTP).delete()
    app = TOTP.activate(player, secret)
    app.validate_code(code)
    return app.instance


def check_code(player: Player, code: str) -> Authenticator:
    """Uses up an app's code or a recovery code and returns its row, or raises `ValidationError`."""
    tries = CodeTry.objects.filter(player=player)
    with transaction.atomic():
        lock_player(player)
        tries.filter(at__lte=timezone.now() - timedelta(hours=1)).delete()
        if settings.SNOWBERRY.throttle and tries.count() >= WRONG_CODES_AN_HOUR:
            raise ValidationError(t("Too many wrong codes. Wait an hour, or use a passkey."))
        for each in of(player, Type.TOTP, Type.RECOVERY_CODES):
            if each.wrap().validate_code(code):
                return each
        CodeTry.objects.create(player=player)
    raise ValidationError(t("That code is wrong, or was used already."))


def recovery_codes_left(player: Player) -> int:
    """Counts only codes that their owner has said are saved."""
    saved = (row.wrap() for row in of(player, Type.RECOVERY_CODES) if row.wrap().did_view)
    return sum(len(codes.get_unused_codes()) for codes in saved)


@transaction.atomic
def unsaved_recovery_codes(player: Player) -> list[str]:
    """Returns the codes that are still to be saved. Any that were saved are first replaced."""
    lock_player(player)
    codes = RecoveryCodes.activate(player)
    if codes.did_view:
        # The row stays, since a session may have shown one of its codes as its second factor.
        codes.instance.data = {"seed": RecoveryCodes.generate_seed(), "used_mask": 0}
        codes.instance.save()
    return list(codes.get_unused_codes())


@transaction.atomic
def note_codes_saved(player: Player) -> None:
    lock_player(player)
    for row in of(player, Type.RECOVERY_CODES):
        row.wrap().mark_as_viewed()
