"""Leaderboards of one day, and standings over several."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from django.utils import timezone

from snowberry.daily import shapes
from snowberry.daily.models import Day
from snowberry.daily.scores import day_ranking, new_since, period_around, period_ranking
from snowberry.fairplay import secrecy, watching
from snowberry.platform.api import paging
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.rankings.queries import Place, PlayerIds, Ranking

STANDINGS_SIZE = 100
ENOUGH_REGULARS = 10


class DayLeaderboard:
    """One day's ranked wins in one order."""

    def __init__(
        self,
        day: Day,
        by: shapes.Order,
        among: PlayerIds = None,
        viewer: Player | None = None,
        *,
        regulars: bool = False,
    ) -> None:
        self._day, self._viewer = day, viewer
        self.ranking = Ranking(day_ranking(day.date, by), among, regulars=regulars)

    def page(
        self, cursor: Sequence[int] | None = None, limit: int = paging.PAGE_SIZE
    ) -> tuple[list[shapes.Row], list[int] | None]:
        places, following = self.ranking.page(cursor, limit)
        return list(map(self._row, places)), following

    def row_of(self, player: Player | None) -> shapes.Row | None:
        place = self.ranking.place_of(player)
        return self._row(place) if place else None

    @property
    def is_revealed(self) -> bool:
        return watching.is_revealed(self._day.deal, self._own_game)

    @cached_property
    def _own_game(self) -> Game | None:
        if self._viewer is None:
            return None
        # Without an order of its own, `first` may have PostgreSQL read all attempts by their ids.
        attempts = self._day.attempts.filter(player=self._viewer).order_by("player_id")
        own = attempts.select_related("game").first()
        return own.game if own else None

    def _row(self, place: Place) -> shapes.Row:
        deal = self._day.deal
        return shapes.Row(
            rank=place.rank,
            player=place.name,
            elapsed_ms=place.ms,
            moves=place.moves or 0,
            perfect=deal.is_fewest(place.moves) and secrecy.may_know_par(deal, self._own_game),
            simulated=place.simulated,
            game=place.game_id if place.allow_watching and self.is_revealed else None,
            win=place.game_id,
            watchable=place.allow_watching,
            new_account=place.joined_at >= new_since(self._day.date),
        )


def leaderboard(
    day: Day, asked: shapes.LeaderboardQuery, address: str, viewer: Player | None = None
) -> shapes.Leaderboard:
    who = "regulars" if asked.regulars else "everyone"
    listing = f"scores of {who} on {day.date} by {asked.by}"
    leaderboard = DayLeaderboard(day, asked.by, viewer=viewer, regulars=asked.regulars)
    rows, cursor = leaderboard.page(paging.read_cursor(asked, listing), asked.limit)
    return shapes.Leaderboard(
        results=rows,
        next=paging.link_after(address, listing, cursor) if cursor else None,
        me=leaderboard.row_of(viewer),
        closes_at=day.closes_at,
        revealed=leaderboard.is_revealed,
    )


def has_regulars(day: Day) -> bool:
    """Says whether enough regulars have won the day for a board of their own."""
    return Ranking(day_ranking(day.date, "time"), regulars=True).has_at_least(ENOUGH_REGULARS)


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
