"""Leaderboards of one day, and standings over several."""

import calendar
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any

from django.db.models import Count, Field, Func, Q, QuerySet, Sum, Value
from django.db.models.lookups import LessThan
from django.utils import timezone

from snowberry.daily import shapes
from snowberry.daily.models import ON_THE_BOARD, ORDERS, Attempt, Day
from snowberry.platform.api import paging
from snowberry.players.models import Player

STANDINGS_SIZE = 100
_SHOWN = (
    *ORDERS["time"],
    "game",
    "player__username",
    "player__simulated",
    "player__allow_watching",
)


def _tuple(*parts: Any) -> Func:
    return Func(*parts, template="(%(expressions)s)", output_field=Field())


def public_results() -> QuerySet[Attempt]:
    return Attempt.objects.filter(ON_THE_BOARD)


class Board:
    """One day's share of some ranked results, in one order. No two share a rank."""

    def __init__(self, results: QuerySet[Attempt], day: Day, by: shapes.Order) -> None:
        self._day = day
        self._order = ORDERS[by]
        self.results = results.filter(day=day).order_by(*self._order)

    def page(
        self, cursor: Sequence[Any] | None = None, limit: int = paging.PAGE_SIZE
    ) -> tuple[list[shapes.Row], list[Any] | None]:
        """Some rows, and the cursor for the rest: the last row's rank and sort key."""
        before, *key = cursor or [0]
        rest = self.results.filter(paging.beyond(self._order, key, "gt")) if key else self.results
        attempts = list(rest.values(*_SHOWN)[: limit + 1])
        rows = [self._row(rank, each) for rank, each in enumerate(attempts[:limit], before + 1)]
        has_more = len(attempts) > limit
        return rows, [before + limit, *self._key(attempts[limit - 1])] if has_more else None

    def row_of(self, player: Player | None) -> shapes.Row | None:
        own = self.results.filter(player=player).order_by().values(*_SHOWN) if player else []
        attempt = next(iter(own), None)
        if attempt is None:
            return None
        # Compared as rows, which the index answers without testing each entry.
        key = _tuple(*(Value(attempt[field]) for field in self._order))
        ahead = self.results.filter(LessThan(_tuple(*self._order), key)).count()
        return self._row(ahead + 1, attempt)

    def _key(self, attempt: Mapping[str, Any]) -> list[int | str]:
        values = (attempt[field] for field in self._order)
        return [value if isinstance(value, int) else value.isoformat() for value in values]

    def _row(self, rank: int, attempt: Mapping[str, Any]) -> shapes.Row:
        can_watch = attempt["player__allow_watching"] and self._day.is_closed
        return shapes.Row(
            rank=rank,
            player=attempt["player__username"],
            elapsed_ms=attempt["elapsed_ms"],
            moves=attempt["moves"],
            simulated=attempt["player__simulated"],
            game=attempt["game"] if can_watch else None,
        )


def standings(
    results: QuerySet[Attempt], asked: shapes.StandingsQuery, viewer: Player | None
) -> shapes.Standings:
    """Most ranked wins first, and among equals the least time in all."""
    since, until = period_around(asked.on or timezone.localdate(), asked.period)
    totals = results.filter(day__gte=since, day__lte=until).values("player")
    scores = totals.annotate(wins=Count("*"), total_ms=Sum("elapsed_ms"))
    top = list(scores.order_by("-wins", "total_ms", "player")[:STANDINGS_SIZE])
    players = Player.objects.in_bulk([score["player"] for score in top])
    rows = {
        score["player"]: _standing(rank, players[score["player"]], score)
        for rank, score in enumerate(top, start=1)
        if score["player"] in players
    }
    me = rows.get(viewer.pk) if viewer else None
    if viewer and not me and (own := scores.filter(player=viewer).order_by("player").first()):
        quicker = paging.beyond(["total_ms", "player"], [own["total_ms"], viewer.pk], "lt")
        ahead = scores.filter(Q(wins__gt=own["wins"]) | Q(quicker, wins=own["wins"])).count()
        me = _standing(ahead + 1, viewer, own)
    return shapes.Standings(
        since=since, until=until, results=list(rows.values()), me=me, first_day=first_day()
    )


def first_day() -> date | None:
    return Day.objects.order_by("date").values_list("date", flat=True).first()


def period_around(day: date, period: str) -> tuple[date, date]:
    if period == "week":
        monday = day - timedelta(days=day.weekday())
        return monday, monday + timedelta(days=6)
    return day.replace(day=1), day.replace(day=calendar.monthrange(day.year, day.month)[1])


def _standing(rank: int, player: Player, score: Any) -> shapes.StandingsRow:
    return shapes.StandingsRow(
        rank=rank,
        player=player.name,
        wins=score["wins"],
        total_ms=score["total_ms"],
        simulated=player.simulated,
    )
