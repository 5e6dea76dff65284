"""A day as one player sees it, and that player's month."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, tzinfo
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery

from snowberry.daily import rating, shapes, streaks
from snowberry.daily.crowd import turnout_of
from snowberry.daily.leaderboards import DayLeaderboard, first_day
from snowberry.daily.models import (
    DAY,
    Attempt,
    Day,
    closing_time,
    first_open_day,
    next_midnight,
    open_dates,
)
from snowberry.daily.own_games import games_on, is_relaxed
from snowberry.daily.scores import day_ranking, period_around
from snowberry.fairplay import secrecy
from snowberry.play.models import Game, Standing, Status
from snowberry.players.models import Player
from snowberry.rankings import tallies
from snowberry.rankings.queries import Place
from solver.analysis.difficulty import Level


def summary(day: Day, viewer: Player | None, zone: tzinfo = UTC) -> shapes.Daily:
    started, times = turnout_of(day)
    account = viewer if viewer and not viewer.is_guest else None
    opened = open_dates()
    games = games_on(account.pk, {day.date - DAY, day.date, *opened}) if account else {}
    own, day_before = games.get(day.date), games.get(day.date - DAY)
    has_won = bool(own and own.is_won)
    shows_par = secrecy.may_know_par(day.deal, own)
    row = DayLeaderboard(day, "time").ranking.place_of(viewer) if has_won else None
    ranked = tallies.size_of(day_ranking(day.date, "time")) if row else sum(times.counts)
    return shapes.Daily(
        date=day.date,
        closes_at=day.closes_at,
        next_at=next_midnight(day.date, zone),
        closed=day.is_closed,
        level=Level(day.deal.level),
        deal=secrecy.open_number(day.deal),
        par=day.deal.par if shows_par else None,
        par_proved=shows_par and day.deal.is_par_proved,
        started=started,
        ranked=ranked,
        times=times,
        attempt=_own_attempt(day, own, row, ranked) if own else None,
        unfinished=day_before.pk if day_before and not day_before.is_over else None,
        still_open=_still_open([each for each in opened if account and each < day.date], games),
        streak=streaks.streak_of(account.pk, games) if account else None,
        rating=rating.change_for(day, account) if account else None,
    )


def _still_open(dates: Iterable[date], games: Mapping[date, Game]) -> list[shapes.OpenDay]:
    return [
        shapes.OpenDay(date=day, closes_at=closing_time(day), game=game.pk if game else None)
        for day in dates
        if (game := games.get(day)) is None or not game.is_over
    ]


def _own_attempt(day: Day, game: Game, row: Place | None, ranked: int) -> shapes.Attempt:
    game.deal = day.deal
    fields: dict[str, Any] = {
        "game": game.pk,
        "standing": game.standing or None,
        "relaxed": is_relaxed(game),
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


def calendar_of(player: Player | None, month: str | None, now: datetime) -> shapes.Calendar:
    streak = streaks.streak_of(player.pk) if player else shapes.Streak(current=0, best=0)
    return shapes.Calendar(**vars(month_of(player, month, now)), streak=streak)


def month_of(
    player: Player | None, month: str | None, now: datetime, *, with_secrets: bool = True
) -> shapes.Month:
    """`now` is in the reader's zone. Without secrets, a day whose deal is reserved is `open`."""
    today = now.date()
    first, last = period_around(date.fromisoformat(f"{month}-01") if month else today, "month")
    # Not a join: PostgreSQL takes a regular's month for so many rows that it reads every game.
    attempts = list(
        player.attempts.filter(day__gte=first, day__lte=last).prefetch_related("game")
        if player
        else []
    )
    if not with_secrets:
        attempts = [each for each in attempts if not secrecy.is_secret(each.game)]
    results = {attempt.day_id: _result(attempt) for attempt in attempts}
    # After a flight to the west, tomorrow may have been played already.
    days = Day.objects.filter(date__range=(first, min(last, max([today, *results]))))
    is_account = player is not None and not player.is_guest
    joined = player.date_joined.astimezone(now.tzinfo).date() if player and is_account else today
    won_later = _won_later(player, days, attempts) if player else set()
    first_open = first_open_day()
    return shapes.Month(
        month=f"{first:%Y-%m}",
        days=[
            shapes.CalendarDay(
                date=day,
                level=Level(level),
                result=results.get(day) or _unplayed(day, joined, first_open),
                won_later=day in won_later,
            )
            for day, level in days.order_by("date").values_list("date", "deal__level")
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
