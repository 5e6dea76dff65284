"""Reading a ranking."""

import contextlib
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Field, Func, QuerySet, Value
from django.db.models.lookups import GreaterThan, LessThan

from snowberry.platform.transactions import in_index_order
from snowberry.play.ways import RankKey
from snowberry.players.models import Player
from snowberry.rankings import tallies
from snowberry.rankings.models import ORDER, Score

PlayerIds = QuerySet[Any, Any] | None
"""A few hundred players' ids at most, hidden ones included, or None for the public."""


class Place(NamedTuple):
    rank: int
    tier: int
    ms: int
    tie: int
    player_id: int
    name: str
    simulated: bool
    allow_watching: bool
    game_id: UUID | None
    moves: int | None
    """Of its game."""
    joined_at: datetime


_COLUMNS = (
    *ORDER,
    *("player__username", "player__simulated", "player__allow_watching", "game", "game__moves"),
    "player__date_joined",
)


class Ranking:
    """One ranking, as the public or as some players see it. No two share a rank."""

    def __init__(self, board: str, among: PlayerIds = None, *, regulars: bool = False) -> None:
        """The tallies do not count regulars apart, so a rank among them is counted in an index."""
        self._board, self._is_public = board, among is None
        self._is_tallied = among is None and not regulars
        scores = Score.objects.filter(board=board).order_by(*ORDER)
        if regulars:
            scores = scores.filter(is_regular=True)
        self._scores = (
            scores.filter(listed=True) if among is None else scores.filter(player__in=among)
        )

    def size(self) -> int:
        return tallies.size_of(self._board) if self._is_tallied else self._scores.count()

    def has_at_least(self, count: int) -> bool:
        with self._reading():
            return len(self._scores.values_list("player")[:count]) == count

    def page(
        self, cursor: Sequence[int] | None, limit: int
    ) -> tuple[list[Place], list[int] | None]:
        """Some places, and the cursor for the rest: the last one's sort key."""
        rest = self._scores
        if cursor:
            rest = rest.filter(GreaterThan(_row(*ORDER), _row_of(cursor)))
        with self._reading():
            rows = list(rest.values_list(*_COLUMNS)[: limit + 1])
        first = self._rank_of(rows[0]) if cursor and rows else 1
        places = [Place(rank, *row) for rank, row in enumerate(rows[:limit], first)]
        return places, list(rows[limit - 1][: len(ORDER)]) if len(rows) > limit else None

    def place_of(self, player: Player | int | None) -> Place | None:
        own = self._scores.filter(player=player).order_by().values_list(*_COLUMNS) if player else []
        return next((Place(self._rank_of(row), *row) for row in own), None)

    def between(self, better: RankKey, worse: RankKey | None) -> QuerySet[Score, int]:
        """Returns the ids of those behind one key and ahead of another, or else to the end."""
        key = _row(*ORDER[:3])
        behind = self._scores.filter(GreaterThan(key, _row_of(better[:3])))
        rows = behind.filter(LessThan(key, _row_of(worse[:3]))) if worse else behind
        return rows.values_list("player", flat=True)

    def middle(self) -> int | None:
        """Returns the id of the player half-way down.

        Finding it reads half of the board's index.
        """
        if not (size := self.size()):
            return None
        with self._reading():
            return self._scores.values_list("player", flat=True)[size // 2 :].first()

    def _reading(self) -> contextlib.AbstractContextManager[None]:
        return in_index_order() if self._is_public else contextlib.nullcontext()

    def _rank_of(self, row: Sequence[Any]) -> int:
        key = row[: len(ORDER)]
        if self._is_tallied:
            return tallies.ahead_of(self._board, *key) + 1
        return self._scores.filter(LessThan(_row(*ORDER), _row_of(key))).count() + 1


def _row(*parts: Any) -> Func:
    """Compared as a whole, which an index answers without testing each entry."""
    return Func(*parts, template="(%(expressions)s)", output_field=Field())


def _row_of(values: Sequence[int]) -> Func:
    return _row(*map(Value, values))
