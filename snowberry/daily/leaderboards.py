"""Leaderboards of one day, and standings over several."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from django.utils import timezone

from snowberry.daily import shapes
from snowberry.daily.models import Day
from snowberry.daily.scores import day_ranking, period_around, period_ranking
from snowberry.fairplay import secrecy
from snowberry.platform.api import paging
from snowberry.players.models import Player
from snowberry.rankings.queries import Place, PlayerIds, Ranking

STANDINGS_SIZE = 100


class DayLeaderboard:
    """One day's ranked wins in one order."""

    def __init__(
        self, day: Day, by: shapes.Order, among: PlayerIds = None, viewer: Player | None = None
    ) -> None:
        self._day, self._viewer = day, viewer
        self._is_secret = secrecy.is_reserved(day.deal)
        self.ranking = Ranking(day_ranking(day.date, by), among)

    def page(
        self, cursor: Sequence[int] | None = None, limit: int = paging.PAGE_SIZE
    ) -> tuple[list[shapes.Row], list[int] | None]:
        places, following = self.ranking.page(cursor, limit)
        return list(map(self._row, places)), following

    def row_of(self, player: Player | None) -> shapes.Row | None:
        place = self.ranking.place_of(player)
        return self._row(place) if place else None

    @cached_property
    def _may_tell_par(self) -> bool:
        attempt = self._day.attempts.filter(player=self._viewer).first() if self._viewer else None
        return secrecy.may_know_par(self._day.deal, attempt.game if attempt else None)

    def _row(self, place: Place) -> shapes.Row:
        return shapes.Row(
            rank=place.rank,
            player=place.name,
            elapsed_ms=place.ms,
            moves=place.moves or 0,
            perfect=self._day.deal.is_fewest(place.moves) and self._may_tell_par,
            simulated=place.simulated,
            game=place.game_id if place.allow_watching and not self._is_secret else None,
        )


def leaderboard(
    day: Day, asked: shapes.LeaderboardQuery, address: str, viewer: Player | None = None
) -> shapes.Leaderboard:
    listing = f"scores of everyone on {day.date} by {asked.by}"
    leaderboard = DayLeaderboard(day, asked.by, viewer=viewer)
    rows, cursor = leaderboard.page(paging.read_cursor(asked, listing), asked.limit)
    link = paging.link_after(address, listing, cursor) if cursor else None
    return shapes.Leaderboard(results=rows, next=link, me=leaderboard.row_of(viewer))


def standings(
    asked: shapes.StandingsQuery, viewer: Player | None, among: PlayerIds = None
) -> shapes.Standings:
    day = asked.on or timezone.localdate()
    since, until = period_around(day, asked.period)
    ranking = Ranking(period_ranking(day, asked.period), among)
    own = ranking.place_of(viewer)
    return shapes.Standings(
        since=since,
        until=until,
        results=list(map(_standings_row, ranking.page(None, STANDINGS_SIZE)[0])),
        me=_standings_row(own) if own else None,
        first_day=first_day(),
    )


def first_day() -> date | None:
    return Day.objects.order_by("date").values_list("date", flat=True).first()


def _standings_row(place: Place) -> shapes.StandingsRow:
    return shapes.StandingsRow(
        rank=place.rank,
        player=place.name,
        wins=-place.tier,
        total_ms=place.ms,
        simulated=place.simulated,
    )
