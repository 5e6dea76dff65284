"""What a league's members are told of its tournaments, beside that one was scheduled."""

from datetime import datetime
from typing import Any

from snowberry.inbox.notices import NoticeType, Wording

_EXTENTS = {"once": "{}", "week": "one week of {}", "all": "every week of {}"}


def _cancelled(actor: str, told: dict[str, Any]) -> Wording:
    what = _EXTENTS[told["extent"]].format(told["title"] or "a tournament")
    page = f"/leagues/{told['league']}?view=tournaments"
    return Wording(f"{actor} cancelled {what} in {told['name']}.", page)


def _reminder(_: str, told: dict[str, Any]) -> Wording:
    text = f"{told['name']} holds its weekly tournament."
    return Wording(text, f"/races/{told['race']}", datetime.fromisoformat(told["starts_at"]))


CANCELLED = NoticeType("race_cancelled", _cancelled)
WEEKLY = NoticeType("race_weekly", _reminder)
