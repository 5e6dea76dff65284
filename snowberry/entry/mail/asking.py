"""Asking for a mail, and the rates that hold how much of it anyone can cause.

A request does the same work whether or not the address has an account. Only the worker looks that
up, so neither the answer nor its timing tells a stranger. The rates count rows, as a password's
tries do, since they also bound how many codes can be guessed at.
"""

from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.http import HttpRequest
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac

from snowberry.entry.mail import addresses, codes
from snowberry.entry.mail.sending import SENDER, send_mail
from snowberry.entry.models import Mail
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.views import address_of
from snowberry.platform.sql import fetch
from snowberry.platform.wording import t
from snowberry.players import known_browsers
from snowberry.players.models import Player

TRIED_FOR = timedelta(hours=5)
"""A mail that has no code is still of use after this long."""
SAME_REQUEST_WITHIN = timedelta(seconds=30)

HOURLY_FROM_A_BROWSER = 10
HOURLY_FROM_A_NETWORK = 100
DAILY_FROM_AN_ACCOUNT = 20
DAILY_TO_AN_INBOX_FROM_A_NETWORK = 10
DAILY_TO_AN_INBOX = 30


def ask(request: HttpRequest, kind: Mail.Kind, address: str, player: Player | None = None) -> None:
    """Has a mail sent, or raises a `Refusal` that names the rate. A double tap sends one."""
    just_now = Mail.objects.filter(
        kind=kind,
        address=address,
        browser_hash=known_browsers.browser_of(request),
        asked_at__gt=timezone.now() - SAME_REQUEST_WITHIN,
    )
    still_good = just_now.filter(used_at=None, guesses__lt=codes.MOST_GUESSES)
    if still_good.exclude(state=Mail.State.FAILED).exists():
        return
    with transaction.atomic():
        _take_turns()
        mail = queue(request, kind, address, player)
        if settings.SNOWBERRY.throttle:
            _check_rates(request, mail)


@transaction.atomic
def queue(request: HttpRequest, kind: Mail.Kind, address: str, player: Player | None) -> Mail:
    """Has a mail sent whatever the rates say."""
    mail = Mail.objects.create(
        kind=kind,
        address=address,
        player=player,
        language=translation.get_language(),
        origin=address_of(request, "/").removesuffix("/"),
        inbox_hash=_hashed(_inbox_of(address)),
        network_hash=_hashed(request.META.get("REMOTE_ADDR", "")),
        browser_hash=known_browsers.browser_of(request),
        expires_at=timezone.now() + (codes.LIFETIME if kind in codes.KINDS else TRIED_FOR),
    )
    send_mail.ask(mail.pk, owner=SENDER)
    return mail


def _take_turns() -> None:
    """Makes requests that arrive together count each other. SQLite's writers take turns anyway."""
    if connection.vendor == "postgresql":
        fetch("SELECT pg_advisory_xact_lock(hashtext('mail rates'))", [])


def _check_rates(request: HttpRequest, mail: Mail) -> None:
    hour = Mail.objects.filter(asked_at__gt=mail.asked_at - timedelta(hours=1))
    if (
        hour.filter(browser_hash=mail.browser_hash).count() > HOURLY_FROM_A_BROWSER
        or hour.filter(network_hash=mail.network_hash).count() > HOURLY_FROM_A_NETWORK
    ):
        detail = t("Too many mails were asked for from here. Try again in an hour.")
        raise Refusal(429, "throttled", detail)
    # Each kind is counted apart, so a stranger cannot use up those that need a sign-in.
    day = Mail.objects.filter(kind=mail.kind, asked_at__gt=mail.asked_at - timedelta(days=1))
    to_inbox = day.filter(inbox_hash=mail.inbox_hash)
    is_flooded = (
        to_inbox.filter(network_hash=mail.network_hash).count() > DAILY_TO_AN_INBOX_FROM_A_NETWORK
        or to_inbox.count() > DAILY_TO_AN_INBOX
    )
    if (is_flooded and not _is_owners_browser(request, mail)) or (
        mail.player and day.filter(player=mail.player).count() > DAILY_FROM_AN_ACCOUNT
    ):
        raise Refusal(429, "throttled", t("Too many mails were asked for. Try again tomorrow."))


def _is_owners_browser(request: HttpRequest, mail: Mail) -> bool:
    """Strangers who use up an inbox's mails must not lock its owner out."""
    owners = addresses.confirmed_accounts(mail.address)
    return any(known_browsers.was_signed_in(request, owner) for owner in owners)


def _inbox_of(address: str) -> str:
    """Most mail servers deliver `a.b+c@` and `ab@` to one inbox."""
    name, _, domain = address.rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


def _hashed(text: str) -> str:
    return salted_hmac("mail", text).hexdigest()
