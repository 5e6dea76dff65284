"""Telling climbers that a removed win has moved them up a list."""

from collections.abc import Iterable

from django.utils import timezone

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.platform.wording import t

CORRECTED = NoticeType(
    "climbs_corrected",
    lambda *_: Wording(t("The lists of climbs were corrected. See where you stand."), "/climb"),
)


def tell_displaced(player_ids: Iterable[int]) -> None:
    """Tells each once a day at most, however many rulings there are."""
    CORRECTED.tell(player_ids, timezone.localdate())
