"""A day as one player sees it, and that player's month."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from snowberry.daily import rating, shapes, streaks
from snowberry.daily.crowd import turnout_of
from snowberry.daily.leaderboards import DayLeaderboard, first_day
from snowberry.daily.models import Attempt, Day, next_midnight
from snowberry.daily.scores import day_ranking, period_around
from snowberry.fairplay import secrecy
from snowberry.platform.sql import select
from snowberry.play.models import Game, Standing, Status
from snowberry.players.models import Player
from snowberry.rankings import tallies
from solver.analysis.difficulty import Level

_IN_VIEW = """
    JOIN play_game AS game ON game.id = game_id
    WHERE daily_attempt.player_id = %s AND day_id BETWEEN %s AND %s
    AND (day_id = %s OR (NOT game.final AND game.status <> 'won'))
"""
"""Picks a player's attempt at a day, and one that they left unfinished the day before."""


def summary(day: Day, viewer: Player | None) -> shapes.Daily:
    started, times = turnout_of(day)
    day_before = day.date - timedelta(days=1)
    own = select(Attempt, _IN_VIEW, [viewer.pk, day_before, day.date, day.date]) if viewer else []
    attempts = {each.day_id: each for each in own}
    attempt, unfinished = attempts.get(day.date), attempts.get(day_before)
    has_won = bool(attempt and attempt.game.is_won)
    shows_par = secrecy.may_know_par(day.deal, attempt.game if attempt else None)
    row = DayLeaderboard(day, "time").row_of(viewer) if has_won else None
    ranked = tallies.size_of(day_ranking(day.date, "time")) if row else sum(times.counts)
    account = viewer if viewer and not viewer.is_guest else None
    return shapes.Daily(
        date=day.date,
        closes_at=day.closes_at,
        next_at=next_midnight(day.date),
        closed=day.is_closed,
        level=Level(day.deal.level),
        deal=secrecy.open_number(day.deal),
        par=day.deal.par if shows_par else None,
        par_proved=shows_par and day.deal.is_par_proved,
        started=started,
        ranked=ranked,
        times=times,
        attempt=_own_attempt(day, attempt, row, ranked) if attempt else None,
        unfinished=unfinished.game_id if unfinished else None,
        streak=streaks.streak_of(account.pk) if account else None,
        rating=rating.change_for(day, account) if account else None,
    )


def _own_attempt(day: Day, attempt: Attempt, row: shapes.Row | None, ranked: int) -> shapes.Attempt:
    game = attempt.game
    game.deal = day.deal
    fields: dict[str, Any] = {
        "game": game.pk,
        "standing": game.standing or None,
        "perfect": game.is_perfect,
        "rank": row.rank if row else None,
        "percentile": max(0, 100 * (ranked - row.rank) // (ranked - 1))
        if row and ranked > 1
        else None,
    }
    return shapes.Attempt.model_validate(vars(game) | fields)


def is_open_to_mates(game: Game) -> bool:
    """Says whether a player's league mates are meant to see the game of their attempt."""
    is_a_win = game.is_won and game.standing != Standing.REMOVED
    return is_a_win and game.player.allow_watching and game.player.is_active


def attempts_among(games: Iterable[Game]) -> list[tuple[date, Game]]:
    """Returns those of the games that were a day's attempt, each with its day."""
    return [(game.daily, game) for game in games if game.daily]


def calendar_of(player: Player | None, month: str | None) -> shapes.Calendar:
    streak = streaks.streak_of(player.pk) if player else shapes.Streak(current=0, best=0)
    return shapes.Calendar(**vars(month_of(player, month)), streak=streak)


def month_of(player: Player | None, month: str | None) -> shapes.Month:
    today = timezone.localdate()
    first, last = period_around(date.fromisoformat(f"{month}-01") if month else today, "month")
    days = Day.objects.filter(date__range=(first, min(last, today))).order_by("date")
    # Not a join: PostgreSQL takes a regular's month for so many rows that it reads every game.
    attempts = (
        player.attempts.filter(day__gte=first, day__lte=last).prefetch_related("game")
        if player
        else []
    )
    joined = player.date_joined.date() if player and not player.is_guest else today
    results = {attempt.day_id: _result(attempt) for attempt in attempts}
    won_later = _won_later(player, days, attempts) if player else set()
    return shapes.Month(
        month=f"{first:%Y-%m}",
        days=[
            shapes.CalendarDay(
                date=day,
                level=Level(level),
                result=results.get(day) or _unplayed(day, joined, today),
                won_later=day in won_later,
            )
            for day, level in days.values_list("date", "deal__level")
        ],
        first_day=first_day(),
    )


def _won_later(player: Player, days: QuerySet[Day], attempts: Iterable[Attempt]) -> set[date]:
    """Returns the days that were won after their close, in the attempt or in another game."""
    standings = {each.day_id: each.game.standing for each in attempts if each.game.is_won}
    late = {day for day, standing in standings.items() if standing == Standing.LATE}
    wins = player.games.filter(
        daily=None, in_statistics=True, status=Status.WON, deal=OuterRef("deal")
    )
    # Asked only whether one exists, PostgreSQL would read all the player's wins.
    won = days.alias(win=Subquery(wins.values("pk")[:1])).filter(win__isnull=False)
    replayed = set(won.values_list("date", flat=True))
    return late | (replayed - standings.keys())


def _unplayed(day: date, joined: date, today: date) -> shapes.DayResult:
    if day == today:
        return "open"
    return "missed" if day >= joined else "before_joining"


def _result(attempt: Attempt) -> shapes.DayResult:
    if not attempt.game.is_won:
        return "resigned" if attempt.game.final else "unfinished"
    if attempt.game.standing == Standing.REMOVED:
        return "removed"
    return "assisted" if attempt.game.assisted else "won"
