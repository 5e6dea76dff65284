"""The host's announcements, which stand on Home and go to each account's inbox."""

from datetime import timedelta
from uuid import UUID

from django.core.cache import caches
from django.db import transaction
from django.utils import timezone

from snowberry.club.models import Announcement
from snowberry.inbox.notices import NoticeType, Wording
from snowberry.platform.club import KEPT_SECONDS
from snowberry.platform.jobs import Lane, job
from snowberry.platform.wording import t
from snowberry.players.models import Player

ON_HOME_FOR = timedelta(days=7)
TOLD_AT_ONCE = 500

_NOTICE = NoticeType(
    "announcement", lambda _, about: Wording(t("From the host: {text}", text=about["text"]), "/")
)


@transaction.atomic
def announce(key: UUID, text: str) -> None:
    """The same `key` again announces nothing more."""
    Announcement.objects.get_or_create(pk=key, defaults={"text": text})
    tell_some.ask(key)
    caches["process"].delete("announcement")


@transaction.atomic
def withdraw(key: UUID) -> None:
    Announcement.objects.filter(pk=key).delete()
    _NOTICE.withdraw(key)
    caches["process"].delete("announcement")


@job(Lane.RESULTS)
@transaction.atomic
def tell_some(key: UUID) -> bool:
    """Holds the row, so that a withdrawal also removes the notices that are being written."""
    announcement = Announcement.objects.select_for_update().filter(pk=key).first()
    if announcement is None:
        return False
    untold = Player.objects.filter(is_guest=False, pk__gt=announcement.told_through).order_by("pk")
    readers = list(untold.values_list("pk", flat=True)[:TOLD_AT_ONCE])
    if readers:
        _NOTICE.tell(readers, key, text=announcement.text)
        announcement.told_through = readers[-1]
        announcement.save(update_fields=["told_through"])
    return len(readers) == TOLD_AT_ONCE


def on_home() -> Announcement | None:
    return Announcement.objects.filter(at__gt=timezone.now() - ON_HOME_FOR).first()


def text_for_home() -> str | None:
    """A process reads it once in a few seconds, which spares an arrival the query."""
    return (
        caches["process"].get_or_set("announcement", lambda: str(on_home() or ""), KEPT_SECONDS)
        or None
    )
