"""Telling a league of its race, and a race's players of a correction."""

from collections.abc import Iterable
from datetime import datetime

from django.utils import timezone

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
CORRECTED = NoticeType(
    "race_corrected",
    lambda _, about: Wording(
        t("The results of a race that you played were corrected. See where you stand."),
        f"/races/{about['race']}",
    ),
)


def tell_displaced(race: Race, player_ids: Iterable[int]) -> None:
    """Tells each once a day at most, however many rulings there are."""
    CORRECTED.tell(player_ids, f"{race.pk} {timezone.localdate()}", race=str(race.pk))


def tell_league(race: Race, league: League | None, maker_id: int) -> None:
    """Replaces what the league was told before, which may name another time."""
    if league and race.starts_at:
        SCHEDULED.withdraw(race.pk)
        about = {"league": str(league.pk), "name": league.name, "race": str(race.pk)}
        when = race.starts_at.isoformat()
        SCHEDULED.tell(league.member_ids, race.pk, maker_id, starts_at=when, **about)
