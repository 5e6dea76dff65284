"""What a league's members are told of its tournaments."""

from datetime import datetime
from typing import Any

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.platform.wording import phrase, t

_CANCELLED = {
    "once": phrase("{name} cancelled {title} in {league}."),
    "week": phrase("{name} cancelled one week of {title} in {league}."),
    "all": phrase("{name} cancelled every week of {title} in {league}."),
}


def _cancelled(actor: str, told: dict[str, Any]) -> Wording:
    title = told["title"] or phrase("a tournament")
    text = t(_CANCELLED[told["extent"]], name=actor, title=title, league=told["name"])
    return Wording(text, f"/leagues/{told['league']}?view=tournaments")


def _reminder(_: str, told: dict[str, Any]) -> Wording:
    text = t("{league} holds its weekly tournament.", league=told["name"])
    return Wording(text, f"/races/{told['race']}", datetime.fromisoformat(told["starts_at"]))


CANCELLED = NoticeType("race_cancelled", _cancelled)
WEEKLY = NoticeType("race_weekly", _reminder)
