"""Telling a league of its race."""

from datetime import datetime

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.races.models import Race
from snowberry.races.queries import league_named

SCHEDULED = NoticeType(
    "race_scheduled",
    lambda actor, about: Wording(
        f"{actor} scheduled a tournament in {about['league']}.",
        f"/races/{about['race']}",
        datetime.fromisoformat(about["starts_at"]),
    ),
)


def tell_league(race: Race, maker_id: int) -> None:
    """In place of what it was told before, which may name another time."""
    if race.league is None:
        return
    SCHEDULED.withdraw(race.pk)
    if race.scheduled and race.starts_at and (league := league_named(race.league)):
        when = race.starts_at.isoformat()
        about = {"league": league.name, "race": str(race.pk), "starts_at": when}
        SCHEDULED.tell(league.member_ids, race.pk, maker_id, **about)
