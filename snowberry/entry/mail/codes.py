"""The code that a mail carries. It works once, and only in the browser that asked for it.

allauth's own codes are not used: it keeps them readable in the session, finds the account while
the request waits, and takes an address to have one account.
"""

import unicodedata
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from snowberry.entry.models import Mail
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.known_browsers import browser_of
from snowberry.players.models import Player

KINDS = (Mail.Kind.SIGN_IN, Mail.Kind.CONFIRM, Mail.Kind.PROOF)
DIGITS = 8
MINUTES = 15
LIFETIME = timedelta(minutes=MINUTES)
MOST_GUESSES = 5
RESENT_WITHIN = timedelta(minutes=1)
"""A browser that never got the answer can send a used code again for this long."""


class SpentCode(Refusal):
    def __init__(self) -> None:
        super().__init__(400, "spent_code", t("That code no longer works. Ask for a new one."))


def code_of(mail: Mail) -> str:
    """Returns the code as it is shown. It follows from the site's key, so it is never stored."""
    number = int(salted_hmac("mail code", str(mail.pk), algorithm="sha256").hexdigest(), 16)
    digits = str(number)[-DIGITS:]
    return f"{digits[:4]} {digits[4:]}"


def digits_of(typed: str) -> str:
    """Forgives spaces and dashes, and takes the digits of any keyboard."""
    return "".join(str(unicodedata.decimal(each)) for each in typed if each.isdecimal())


def asked_by(request: HttpRequest, kind: Mail.Kind) -> QuerySet[Mail]:
    """Returns this browser's requests for a code, newest first."""
    asked = Mail.objects.filter(kind=kind, browser_hash=browser_of(request)).exclude(address="")
    if kind != Mail.Kind.SIGN_IN:
        asked = asked.filter(player=request.user.pk)
    return asked.order_by("-asked_at")


def check(request: HttpRequest, kind: Mail.Kind, typed: str) -> Mail:
    """Returns the mail that has this code, or counts a guess and raises a `Refusal`.

    Asking again does not end an earlier code, since its mail may only have been slow.
    """
    now = timezone.now()
    with transaction.atomic():
        usable = asked_by(request, kind).filter(
            Q(used_at=None) | Q(used_at__gt=now - RESENT_WITHIN),
            expires_at__gt=now,
            guesses__lt=MOST_GUESSES,
        )
        mails = list(usable.select_for_update())
        for mail in mails:
            if constant_time_compare(digits_of(code_of(mail)), digits_of(typed)):
                return mail
        Mail.objects.filter(pk__in=[mail.pk for mail in mails]).update(guesses=F("guesses") + 1)
    if all(mail.guesses + 1 >= MOST_GUESSES for mail in mails):
        raise SpentCode
    raise Refusal(400, "wrong_code", t("That is not the code. Check the mail, and try again."))


def use(mail: Mail, player: Player) -> None:
    """Spends a code on one account. Doing it again for that account changes nothing."""
    row = Mail.objects.filter(pk=mail.pk)
    row.filter(used_at=None).update(used_at=timezone.now(), player=player)
    if not row.filter(player=player).exists():
        raise SpentCode
