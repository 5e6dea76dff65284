"""A player's months of dailies, and those of them that are complete."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime

from django.db.models import OuterRef, Subquery

from snowberry.daily import shapes, streaks
from snowberry.daily.leaderboards import first_day
from snowberry.daily.models import Attempt, Day, first_open_day
from snowberry.daily.own_games import is_relaxed
from snowberry.daily.scores import period_around
from snowberry.fairplay import secrecy
from snowberry.play.models import Game, Standing, Status
from snowberry.players.models import Player
from solver.analysis.difficulty import Level

FEWEST_DEALS = 7
"""The month in which a site opens has an ornament only if it has this many."""
_WON = ("won", "assisted")


def calendar_of(player: Player | None, month: str | None, now: datetime) -> shapes.Calendar:
    streak = streaks.streak_of(player.pk) if player else shapes.Streak(current=0, best=0)
    return shapes.Calendar(**vars(month_of(player, month, now)), streak=streak)


def month_of(
    player: Player | None, month: str | None, now: datetime, *, with_secrets: bool = True
) -> shapes.Month:
    """`now` is in the reader's zone. Without secrets, a day whose deal is reserved is `open`."""
    today = now.date()
    first, last = period_around(date.fromisoformat(f"{month}-01") if month else today, "month")
    attempts = _attempts(player, first, last, with_secrets) if player else []
    results = {attempt.day_id: _result(attempt) for attempt in attempts}
    # After a flight to the west, tomorrow may have been played already.
    days = Day.objects.filter(date__range=(first, min(last, max([today, *results]))))
    is_account = player is not None and not player.is_guest
    joined = player.date_joined.astimezone(now.tzinfo).date() if player and is_account else today
    levels = dict(days.order_by("date").values_list("date", "deal__level"))
    won_later, missing = _won_later_and_missing(player, set(levels), attempts)
    first_open = first_open_day()
    shown = [
        shapes.CalendarDay(
            date=day,
            level=Level(level),
            closed=day < first_open,
            result=results.get(day) or _unplayed(day, joined, first_open),
            won_later=day in won_later,
        )
        for day, level in levels.items()
    ]
    site_began = first_day()
    return shapes.Month(
        month=f"{first:%Y-%m}",
        days=shown,
        missing=sorted(missing),
        completed=not missing and _is_whole(first, set(levels)),
        has_ornament=(last - (site_began or today)).days + 1 >= FEWEST_DEALS,
        first_day=site_began,
    )


def completed_months(player: Player, games: Sequence[Game]) -> set[str]:
    """Returns the months, of those that the games were won in, whose every deal the player has won.

    An open date counts only if a secret game is among them, as it is for their own player.
    """
    won = Day.objects.filter(deal__in={game.deal_id for game in games if game.is_won})
    months = {day.replace(day=1) for day in won.values_list("date", flat=True)}
    with_secrets = any(map(secrecy.is_secret, games))
    return {f"{first:%Y-%m}" for first in months if _is_completed(player, first, with_secrets)}


def _is_completed(player: Player, first: date, with_secrets: bool) -> bool:
    span = period_around(first, "month")
    dealt = set(Day.objects.filter(date__range=span).values_list("date", flat=True))
    if not _is_whole(first, dealt):
        return False
    _, missing = _won_later_and_missing(player, dealt, _attempts(player, *span, with_secrets))
    return not missing


def _attempts(player: Player, first: date, last: date, with_secrets: bool) -> list[Attempt]:
    # Not a join: PostgreSQL takes a regular's month for so many rows that it reads every game.
    attempts = player.attempts.filter(day__gte=first, day__lte=last).prefetch_related("game")
    return [each for each in attempts if with_secrets or not secrecy.is_secret(each.game)]


def _is_whole(first: date, dealt: set[date]) -> bool:
    """Says whether a month has had its last deal, and enough of them for an ornament."""
    return period_around(first, "month")[1] in dealt and len(dealt) >= FEWEST_DEALS


def _won_later_and_missing(
    player: Player | None, dealt: set[date], attempts: Iterable[Attempt]
) -> tuple[set[date], set[date]]:
    """Returns the days won only after their close, in any game, and those that were never won."""
    won = {each.day_id: each.game.standing for each in attempts if _result(each) in _WON}
    late = {day for day, standing in won.items() if standing == Standing.LATE}
    replayed = _replayed(player, dealt - won.keys()) if player else set()
    return late | replayed, dealt - won.keys() - replayed


def _replayed(player: Player, dates: set[date]) -> set[date]:
    days = Day.objects.filter(date__in=dates)
    wins = player.games.filter(
        daily=None, in_statistics=True, status=Status.WON, deal=OuterRef("deal")
    )
    # Asked only whether one exists, PostgreSQL would read all the player's wins.
    won = days.alias(win=Subquery(wins.values("pk")[:1])).filter(win__isnull=False)
    return set(won.values_list("date", flat=True))


def _unplayed(day: date, joined: date, first_open: date) -> shapes.DayResult:
    if day >= first_open:
        return "open"
    return "missed" if day >= joined else "before_joining"


def _result(attempt: Attempt) -> shapes.DayResult:
    if not attempt.game.is_won:
        return "resigned" if attempt.game.final else "unfinished"
    if attempt.game.standing == Standing.REMOVED:
        return "removed"
    return "assisted" if attempt.game.assisted and not is_relaxed(attempt.game) else "won"
