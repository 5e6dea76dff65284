"""Who holds a week's title. Call these with the league locked, if it is still there.

A title is stored with the rivals that it was won against. So it can be decided again after a
ruling, whoever has left since, and even when the league has gone.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, Min, Q, QuerySet, Sum
from django.utils import timezone

from snowberry.daily.models import Attempt, closing_time, first_open_day
from snowberry.daily.scores import period_around
from snowberry.leagues import notices
from snowberry.leagues.models import Champion
from snowberry.membership.models import League
from snowberry.play.models import SET_ASIDE, Standing
from snowberry.players.models import Player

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
    """Stores the title of a week that has none, if a member has a win in it that can rank."""
    closed_at = closing_time(period_around(monday, "week")[1])
    members = league.memberships.filter(joined_at__lt=closed_at, player__is_active=True)
    rivals = list(members.values_list("player", flat=True))
    in_doubt = _attempts(rivals, monday).filter(game__standing__in=[*SET_ASIDE, Standing.REMOVED])
    if (lead := _leader_among(rivals, monday)) != _NOBODY or in_doubt.exists():
        title = league.champions.create(monday=monday, **lead._asdict())
        title.rivals.set(rivals)
        _announce(title, is_news=monday + WEEK == open_week())


def is_wrong(title: Champion) -> bool:
    return _rightful(title) != _lead_of(title)


def decide_again(title: Champion) -> None:
    if (lead := _rightful(title)) != _lead_of(title):
        has_passed = lead.player_id != title.player_id
        title.player_id, title.wins, title.total_ms = lead
        title.save(update_fields=["player", "wins", "total_ms"])
        _announce(title, is_news=has_passed or title.monday + WEEK == open_week())


def vacate(title: Champion) -> None:
    """Takes a title from an account that is going. A ruling that still waited may pass it on."""
    title.player = None
    title.save(update_fields=["player"])
    decide_again(title)


def _lead_of(title: Champion) -> _Lead:
    return _Lead(title.player_id, title.wins, title.total_ms)


def _rightful(title: Champion) -> _Lead:
    best = _leader_among(title.rivals.values_list("pk", flat=True), title.monday)
    gone = _Lead(None, title.gone_wins, title.gone_ms)
    return min(gone, best, key=lambda lead: (-lead.wins, lead.total_ms))


def keep_results_of(player: Player) -> None:
    """A deleted account's games go, so each title that it contested keeps the result to beat."""
    ranked = player.attempts.filter(game__standing=Standing.RANKED)
    times = defaultdict(list)
    for day, ms in ranked.values_list("day", "game__elapsed_ms"):
        times[monday_of(day)].append(ms)
    for key, monday in player.titles_contested.order_by("pk").values_list("pk", "monday"):
        if wins := len(times[monday]):
            total_ms = sum(times[monday])
            is_worse = Q(gone_wins__lt=wins) | Q(gone_wins=wins, gone_ms__gt=total_ms)
            Champion.objects.filter(is_worse, pk=key).update(gone_wins=wins, gone_ms=total_ms)


def _attempts(player_ids: Iterable[int], monday: date) -> QuerySet[Attempt]:
    return Attempt.objects.filter(
        player__in=list(player_ids), day__gte=monday, day__lt=monday + WEEK
    )


def _leader_among(player_ids: Iterable[int], monday: date) -> _Lead:
    wins = _attempts(player_ids, monday).filter(game__standing=Standing.RANKED)
    totals = wins.values_list("player").annotate(wins=Count("pk"), ms=Sum("game__elapsed_ms"))
    return next(map(_Lead._make, totals.order_by("-wins", "ms", "player")[:1]), _NOBODY)


def _announce(title: Champion, *, is_news: bool) -> None:
    if (league := title.league) is None:
        return
    subject = f"{league.pk} {title.monday}"
    notices.WEEK_WON.withdraw(subject)
    notices.WEEK_DECIDED.withdraw(subject)
    if title.player_id and is_news:
        told = {"wins": title.wins, **notices.about(league, title.monday)}
        members = league.memberships.filter(player__in=title.rivals.all())
        readers = set(members.values_list("player", flat=True))
        notices.WEEK_WON.tell(readers & {title.player_id}, subject, **told)
        notices.WEEK_DECIDED.tell(readers, subject, title.player_id, **told)
