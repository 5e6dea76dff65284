from datetime import date
from typing import Literal

from snowberry.leagues.shapes import League, LeagueDay, WeekChampion
from snowberry.platform.api.shapes import Full


class LiveLeague(Full):
    type: Literal["league"] = "league"
    league: League
    recent_wins: int
    """The members' ranked wins in the last 31 days. When it changes, so have the standings."""
    first_day: date | None
    """That of the first daily, as in the standings."""
    champion: WeekChampion | None
    """The latest."""


class LiveLeagueDay(Full):
    type: Literal["league_day"] = "league_day"
    day: LeagueDay
