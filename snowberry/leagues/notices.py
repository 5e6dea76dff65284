"""What a league tells its members' inboxes. Each such notice has its id as `league`."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import Any
from uuid import UUID

from snowberry.inbox import notices as inbox
from snowberry.inbox.notices import NoticeType, Wording
from snowberry.membership.models import League
from snowberry.platform.wording import Phrase, day_text, phrase, t

_REACTIONS = {
    "bravo": phrase("Well played"),
    "fire": phrase("On fire"),
    "cool": phrase("Cool head"),
    "cocoa": phrase("Hard luck"),
}
_WEEK_DECIDED = phrase(
    (
        "{name} won the week of {day} in {league}, with {count} ranked win.",
        "{name} won the week of {day} in {league}, with {count} ranked wins.",
    )
)
_WEEK_WON = phrase(
    (
        "You won the week of {day} in {league}, with {count} ranked win.",
        "You won the week of {day} in {league}, with {count} ranked wins.",
    )
)


def about(league: League, day: date) -> dict[str, Any]:
    return {"league": str(league.pk), "name": league.name, "day": str(day)}


def withdraw_for(member_ids: Iterable[int], league_id: UUID) -> None:
    """Members who are going lose the league's notices, and others lose those of what they did."""
    ids, told = list(member_ids), inbox.about(league=league_id)
    inbox.remove(told.filter(player__in=ids))
    inbox.remove(told.filter(actor__in=ids, code__in=[REACTION.code, ACCEPTED.code]))


def _day(told: dict[str, Any]) -> str:
    return day_text(date.fromisoformat(told["day"]))


def _reaction(actor: str, told: dict[str, Any]) -> Wording:
    text = t(
        "{name} reacted to your daily of {day}: “{reaction}”.",
        name=actor,
        day=_day(told),
        reaction=_REACTIONS[told["kind"]],
    )
    return Wording(text, f"/leagues/{told['league']}?day={told['day']}")


def _accepted(actor: str, told: dict[str, Any]) -> Wording:
    text = t("{name} accepted the invitation. You now see each other’s dailies.", name=actor)
    return Wording(text, f"/leagues/{told['league']}")


def _week(message: Phrase, actor: str, told: dict[str, Any]) -> Wording:
    text = t(message, name=actor, day=_day(told), league=told["name"], count=told["wins"])
    return Wording(text, f"/leagues/{told['league']}?view=standings&on={told['day']}")


ACCEPTED = NoticeType("invitation_accepted", _accepted)
REACTION = NoticeType("reaction", _reaction)
WEEK_DECIDED = NoticeType("week_decided", partial(_week, _WEEK_DECIDED))
WEEK_WON = NoticeType("week_won", partial(_week, _WEEK_WON))
