"""Telling a league of its race."""

from datetime import datetime

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.races.models import Race
from snowberry.races.queries import league_of

SCHEDULED = NoticeType(
    "race_scheduled",
    lambda actor, about: Wording(
        f"{actor} scheduled a tournament in {about['name']}.",
        f"/races/{about['race']}",
        datetime.fromisoformat(about["starts_at"]),
    ),
)


def tell_league(race: Race, maker_id: int) -> None:
    """In place of what it was told before, which may name another time."""
    league = league_of(race)
    if league and race.starts_at:
        SCHEDULED.withdraw(race.pk)
        about = {"league": str(race.league), "name": league.name, "race": str(race.pk)}
        when = race.starts_at.isoformat()
        SCHEDULED.tell(league.member_ids, race.pk, maker_id, starts_at=when, **about)
