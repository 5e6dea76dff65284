"""What a league tells its members' inboxes. Each such notice has its id as `league`."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Any
from uuid import UUID

from snowberry.inbox import notices as inbox
from snowberry.inbox.notices import NoticeType, Wording
from snowberry.membership.models import League
from snowberry.platform.wording import counted

_REACTIONS = {"bravo": "Well played", "fire": "On fire", "cool": "Cool head", "cocoa": "Hard luck"}
_EXTENTS = {"once": "{}", "week": "one week of {}", "all": "every week of {}"}


def about(league: League, day: date) -> dict[str, Any]:
    return {"league": str(league.pk), "name": league.name, "day": str(day)}


def withdraw_for(member_ids: Iterable[int], league_id: UUID) -> None:
    """Members who are going lose the league's notices, and others lose those of their reactions."""
    ids, told = list(member_ids), inbox.about(league=league_id)
    inbox.remove(told.filter(player__in=ids))
    inbox.remove(told.filter(actor__in=ids, code=REACTION.code))


def _day(told: dict[str, Any]) -> str:
    day = date.fromisoformat(told["day"])
    return f"{day.day} {day:%B}"


def _reaction(actor: str, told: dict[str, Any]) -> Wording:
    text = f"{actor} reacted to your daily of {_day(told)}: “{_REACTIONS[told['kind']]}”."
    return Wording(text, f"/leagues/{told['league']}?day={told['day']}")


def _week(who: str, told: dict[str, Any]) -> Wording:
    wins = counted(told["wins"], "ranked win")
    text = f"{who} won the week of {_day(told)} in {told['name']}, with {wins}."
    return Wording(text, f"/leagues/{told['league']}?view=standings&on={told['day']}")


def _cancelled(actor: str, told: dict[str, Any]) -> Wording:
    what = _EXTENTS[told["extent"]].format(told["title"] or "a tournament")
    page = f"/leagues/{told['league']}?view=tournaments"
    return Wording(f"{actor} cancelled {what} in {told['name']}.", page)


def _reminder(_: str, told: dict[str, Any]) -> Wording:
    text = f"{told['name']} holds its weekly tournament."
    return Wording(text, f"/races/{told['race']}", datetime.fromisoformat(told["starts_at"]))


REACTION = NoticeType("reaction", _reaction)
WEEK_DECIDED = NoticeType("week_decided", _week)
WEEK_WON = NoticeType("week_won", lambda _, told: _week("You", told))
CANCELLED = NoticeType("race_cancelled", _cancelled)
WEEKLY = NoticeType("race_weekly", _reminder)
