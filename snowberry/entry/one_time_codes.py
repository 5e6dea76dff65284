"""The codes of pairings and of links from the host. Only their hashes are stored."""

import re
import textwrap
import unicodedata
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac

from snowberry.entry.models import DeviceSession, OneTimeCode
from snowberry.platform.jobs import Lane, job
from snowberry.players.locks import LockedPlayer

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""These are RFC 8628's. They spell no words, and none is mistaken for a digit."""
RESEND_WITHIN = timedelta(minutes=5)


def make(
    player: LockedPlayer, length: int, expires_at: datetime, shown_by: DeviceSession | None = None
) -> str:
    """Returns a new code as it is shown, in groups of four letters."""
    code = "-".join(textwrap.wrap(get_random_string(length, LETTERS), 4))
    OneTimeCode.objects.create(
        player=player,
        code_hash=hashed(code),
        session_auth_hash=player.get_session_auth_hash(),
        shown_by=shown_by,
        expires_at=expires_at,
    )
    return code


def find(code: str) -> OneTimeCode | None:
    """Returns the code's row, used or not, unless its time or the sign-in that made it is over."""
    now = timezone.now()
    current = OneTimeCode.objects.select_related("player").filter(
        Q(shown_by=None) | Q(shown_by__session__expire_date__gt=now), expires_at__gt=now
    )
    found = current.filter(code_hash=hashed(code)).first()
    is_good = found and found.session_auth_hash == found.player.get_session_auth_hash()
    return found if is_good else None


def spend(code: OneTimeCode, device: UUID) -> bool:
    """Says whether the code is this device's. One statement decides, so only one can have it."""
    row = OneTimeCode.objects.filter(pk=code.pk)
    ends_at = min(code.expires_at, timezone.now() + RESEND_WITHIN)
    row.filter(used_by=None).update(used_by=device, expires_at=ends_at)
    return row.filter(used_by=device).exists()


def letters_of(code: str) -> str:
    """Forgives case, spaces, dashes and the wide letters of a Japanese keyboard."""
    return re.sub(r"[\W_ー]", "", unicodedata.normalize("NFKC", code)).upper()


def hashed(code: str) -> str:
    # A pairing's code is short, so a hash without the site's key could be searched for.
    return salted_hmac("one-time code", letters_of(code), algorithm="sha256").hexdigest()


@job(Lane.STOCK, every=timedelta(hours=1))
def forget_expired_codes() -> None:
    OneTimeCode.objects.filter(expires_at__lte=timezone.now()).delete()
