"""A day as one player sees it."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, tzinfo
from typing import Any

from snowberry.daily import rating, shapes, streaks
from snowberry.daily.crowd import turnout_of
from snowberry.daily.leaderboards import DayLeaderboard
from snowberry.daily.models import (
    DAY,
    Day,
    closing_time,
    next_midnight,
    open_dates,
)
from snowberry.daily.own_games import games_on, is_relaxed
from snowberry.daily.scores import day_ranking
from snowberry.fairplay import secrecy
from snowberry.play.models import Game, Standing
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
        still_open=_still_open(day.date, opened, games) if account else [],
        streak=streaks.streak_of(account.pk, games) if account else None,
        rating=rating.change_for(day, account) if account else None,
    )


def _still_open(
    shown: date, opened: list[date], games: Mapping[date, Game]
) -> list[shapes.OpenDay]:
    # A later date has a game after a flight to the west.
    dates = [day for day in opened if day < shown or (day > shown and day in games)]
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
    """Says whether league mates may watch an attempt. A relaxed one's time is not for them."""
    is_a_win = game.is_won and game.standing != Standing.REMOVED and not is_relaxed(game)
    return is_a_win and game.player.allow_watching and game.player.is_active


def attempts_among(games: Iterable[Game]) -> list[tuple[date, Game]]:
    """Returns those of the games that were a day's attempt, each with its day."""
    return [(game.daily, game) for game in games if game.daily]
