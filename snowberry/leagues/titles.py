"""Who holds a week's title. Call these with the league locked, if it is still there.

A title is stored with the rivals that it was won against. So it can be decided again after an
admin's ruling, whoever has left since, and even when the league has gone.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, Min, Sum
from django.utils import timezone

from snowberry.daily.models import Attempt, closing_time, first_open_day
from snowberry.daily.scores import period_around
from snowberry.leagues import notices
from snowberry.leagues.models import Champion
from snowberry.membership.models import League
from snowberry.play.models import Standing

WEEK = timedelta(days=7)


class _Lead(NamedTuple):
    player_id: int | None
    wins: int
    total_ms: int


_NOBODY = _Lead(None, 0, 0)


def monday_of(day: date) -> date:
    return period_around(day, "week")[0]


def open_week() -> date:
    return monday_of(first_open_day())


def decide_next_week(league: League) -> bool:
    """Decides the league's first undecided week, and says whether that had closed."""
    if league.open_week is None:
        began = league.memberships.aggregate(at=Min("joined_at"))["at"] or timezone.now()
        league.open_week = monday_of(began.date())
    if has_closed := league.open_week < open_week():
        decide(league, league.open_week)
        league.open_week += WEEK
    league.save(update_fields=["open_week"])
    return has_closed


def decide_closed_weeks(league: League) -> None:
    """A member's going must not change a week that has closed and still waits for a worker."""
    while decide_next_week(league):
        pass


def decide(league: League, monday: date) -> None:
    """Stores the title of a week that has none, if a member has a ranked win in it."""
    closed_at = closing_time(period_around(monday, "week")[1])
    members = league.memberships.filter(joined_at__lt=closed_at, player__is_active=True)
    rivals = list(members.values_list("player", flat=True))
    if (lead := _leader_among(rivals, monday)) != _NOBODY:
        title = league.champions.create(monday=monday, **lead._asdict())
        title.rivals.set(rivals)
        _announce(title)


def is_wrong(title: Champion) -> bool:
    return _rightful(title) != _lead_of(title)


def decide_again(title: Champion) -> None:
    if (lead := _rightful(title)) != _lead_of(title):
        title.player_id, title.wins, title.total_ms = lead
        title.save(update_fields=["player", "wins", "total_ms"])
        _announce(title)


def _lead_of(title: Champion) -> _Lead:
    return _Lead(title.player_id, title.wins, title.total_ms)


def _rightful(title: Champion) -> _Lead:
    best = _leader_among(title.rivals.values_list("pk", flat=True), title.monday)
    # A deleted account's games are gone, so the result that it won with is the one to beat.
    stays = title.player_id is None and (title.wins, -title.total_ms) >= (best.wins, -best.total_ms)
    return _lead_of(title) if stays else best


def _leader_among(player_ids: Iterable[int], monday: date) -> _Lead:
    wins = Attempt.objects.filter(
        player__in=list(player_ids),
        day__gte=monday,
        day__lt=monday + WEEK,
        game__standing=Standing.RANKED,
    )
    totals = wins.values_list("player").annotate(wins=Count("pk"), ms=Sum("game__elapsed_ms"))
    return next(map(_Lead._make, totals.order_by("-wins", "ms", "player")[:1]), _NOBODY)


def _announce(title: Champion) -> None:
    if (league := title.league) is None:
        return
    subject = f"{league.pk} {title.monday}"
    notices.WEEK_WON.withdraw(subject)
    notices.WEEK_DECIDED.withdraw(subject)
    if title.player_id and title.monday + WEEK == open_week():  # An older week is no news.
        told = {"wins": title.wins, **notices.about(league, title.monday)}
        members = league.memberships.filter(player__in=title.rivals.all())
        readers = set(members.values_list("player", flat=True))
        notices.WEEK_WON.tell(readers & {title.player_id}, subject, **told)
        notices.WEEK_DECIDED.tell(readers, subject, title.player_id, **told)
