"""Telling a league of its race."""

from datetime import datetime

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.membership.models import League
from snowberry.platform.wording import t
from snowberry.races.models import Race

SCHEDULED = NoticeType(
    "race_scheduled",
    lambda actor, about: Wording(
        t("{name} scheduled a tournament in {league}.", name=actor, league=about["name"]),
        f"/races/{about['race']}",
        datetime.fromisoformat(about["starts_at"]),
    ),
)


def tell_league(race: Race, league: League | None, maker_id: int) -> None:
    """Replaces what the league was told before, which may name another time."""
    if league and race.starts_at:
        SCHEDULED.withdraw(race.pk)
        about = {"league": str(league.pk), "name": league.name, "race": str(race.pk)}
        when = race.starts_at.isoformat()
        SCHEDULED.tell(league.member_ids, race.pk, maker_id, starts_at=when, **about)
