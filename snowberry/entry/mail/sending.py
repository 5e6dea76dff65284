"""Handing each mail to the mail server, and trying again while that may help."""

import logging
import re
import smtplib
import ssl
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.entry.mail.wording import message_of
from snowberry.entry.models import Mail
from snowberry.platform.jobs import Lane, job

log = logging.getLogger(__name__)

SENDER = "mail"
"""All mail has this one owner, so a slow mail server holds one worker and hints have the rest."""
FIRST_WAIT = timedelta(seconds=15)
"""Each later wait is twice the last."""
KEPT_FOR = timedelta(days=7)
LONGEST_ERROR = 300

_PRIVATE = re.compile(r"\S+@\S+|https?://\S+|\d{4} ?\d{4}")
"""A server's refusal can quote the address, or the mail's link or code."""


def _give_up(mail_id: UUID) -> None:
    Mail.objects.filter(pk=mail_id, state=Mail.State.WAITING).update(
        state=Mail.State.FAILED,
        tried_at=timezone.now(),
        error="No worker could send it in time. See the log.",
    )


@job(Lane.PLAYER, lease=timedelta(minutes=2), give_up=_give_up)
def send_mail(mail_id: UUID) -> None:
    waiting = Mail.objects.filter(pk=mail_id, state=Mail.State.WAITING)
    if (mail := waiting.first()) is None:
        return
    if (message := message_of(mail) if mail.address else None) is None:
        waiting.update(state=Mail.State.UNNEEDED, error="")
        return
    if mail.expires_at <= timezone.now():
        _give_up(mail_id)
        return
    state, reason = Mail.State.SENT, ""
    try:
        message.send()
    except (OSError, ValueError) as error:  # All of smtplib's own errors are `OSError`s.
        state, reason = Mail.State.FAILED, _reason_of(error)
        log.error("Could not send mail. Check EMAIL_URL. (%s)", reason)
        again_at = timezone.now() + FIRST_WAIT * 2**mail.tries
        if _may_pass(error) and again_at < mail.expires_at:
            state = Mail.State.WAITING
            send_mail.ask(mail_id, owner=SENDER, due_at=again_at)
    waiting.update(state=state, error=reason, tries=mail.tries + 1, tried_at=timezone.now())


def _reply_of(error: Exception) -> tuple[int, bytes | str] | None:
    """Returns the mail server's code and text, if it answered at all."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return next(iter(error.recipients.values()))
    if isinstance(error, smtplib.SMTPResponseException):
        return error.smtp_code, error.smtp_error
    return None


def _may_pass(error: Exception) -> bool:
    """A server says "not now" with a code in the 400s, and "never" with one in the 500s."""
    if reply := _reply_of(error):
        return reply[0] < 500
    lasting = (ValueError, ssl.SSLCertVerificationError, smtplib.SMTPNotSupportedError)
    return not isinstance(error, lasting)


def _reason_of(error: Exception) -> str:
    if isinstance(error, UnicodeError):  # Its own text would quote a letter of the password.
        return "The name, the password or an address has a letter that mail cannot carry."
    if reply := _reply_of(error):
        code, text = reply
        reason = f"{code} {text.decode(errors='replace') if isinstance(text, bytes) else text}"
    else:
        reason = f"{type(error).__name__}: {error}"
    if password := settings.EMAIL_HOST_PASSWORD:
        reason = reason.replace(password, "[hidden]")
    return _PRIVATE.sub("[hidden]", " ".join(reason.replace("\0", " ").split()))[:LONGEST_ERROR]


def call_off(mails: QuerySet[Mail]) -> None:
    """Forgets their addresses, so that they are not sent and their codes are refused."""
    mails.exclude(address="").update(address="")


@job(Lane.STOCK, every=timedelta(hours=1))
def forget_old_mail() -> None:
    now = timezone.now()
    Mail.objects.filter(asked_at__lt=now - KEPT_FOR).delete()
    call_off(Mail.objects.filter(expires_at__lt=now))
