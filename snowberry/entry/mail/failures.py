"""What the host is shown of mail that did not go."""

from datetime import datetime

from django.db.models import Max, QuerySet

from snowberry.entry.models.mail import Mail


def failed_mail() -> QuerySet[Mail]:
    """Returns the week's mail whose last try failed, newest first.

    One whose `state` is still `WAITING` will be tried again.
    """
    return Mail.objects.exclude(error="").order_by("-tried_at")


def last_sent_at() -> datetime | None:
    """Returns when the mail server last took a mail, if that was within the week."""
    sent = Mail.objects.filter(state=Mail.State.SENT)
    at: datetime | None = sent.aggregate(at=Max("tried_at"))["at"]
    return at
