"""The three lists: climbs under way, a month's, and the best ever.

A climb is listed with its ranked wins, up to any that is held or removed. Of two that are equally
long, the one that got there first leads.
"""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from snowberry.climbs import shapes
from snowberry.climbs.models import Climb, Rung
from snowberry.play.models import Standing
from snowberry.play.ways import RankKey
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.rankings import actions as rankings
from snowberry.rankings.queries import Place, Ranking

LISTED = 50
MOST_TOLD = 1000
"""A ruling tells at most this many on each list, from the top, since its player stays locked."""
_UNDER_WAY, _EVER = "climb under way", "climb ever"
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MINUTE, _MICROSECOND = timedelta(minutes=1), timedelta(microseconds=1)


def store(player: LockedPlayer, climb: Climb) -> None:
    """Stores the scores after a game of that climb.

    It reads no other, as their records are on the boards.
    """
    if player.is_guest:
        return
    marks = _earned_by(climb.rungs.all())
    records = player.scores.filter(board__in=marks.keys() - {_UNDER_WAY})
    for record in records:
        marks[record.board] = min(marks[record.board], RankKey(record.tier, record.ms, record.tie))
    rankings.store(player, {_UNDER_WAY: None, **marks})


def store_all(player: LockedPlayer) -> None:
    rankings.store(player, {**dict.fromkeys(stored(player)), **earned(player)})


def stored(player: Player) -> dict[str, RankKey]:
    own = player.scores.filter(board__startswith="climb ")
    return {each.board: RankKey(each.tier, each.ms, each.tie) for each in own}


def passed_since(player: Player, before: Mapping[str, RankKey]) -> set[int]:
    """Returns those who were behind the player on a list, and are now ahead."""
    now = stored(player)
    return {
        player_id
        for board, was in before.items()
        for player_id in Ranking(board).between(was, now.get(board))[:MOST_TOLD]
    }


def earned(player: Player) -> dict[str, RankKey]:
    return {} if player.is_guest else _earned_by(Rung.objects.filter(climb__player=player))


def best_ranked(player: Player) -> int:
    """Returns the length that the best ever would list, if the player were not hidden."""
    return -(player.scores.filter(board=_EVER).values_list("tier", flat=True).first() or 0)


def standings(of: shapes.List, viewer: Player | None) -> shapes.ClimbStandings:
    boards = {"under_way": _UNDER_WAY, "month": _month_ranking(timezone.now()), "ever": _EVER}
    ranking = Ranking(boards[of])
    own = ranking.place_of(viewer)
    return shapes.ClimbStandings(
        results=list(map(_row, ranking.page(None, LISTED)[0])), me=_row(own) if own else None
    )


def _earned_by(rungs: QuerySet[Rung]) -> dict[str, RankKey]:
    marks: dict[str, RankKey] = {}
    for length, won_at, is_under_way in _ranked_wins(rungs):
        # `ms` counts minutes, so that a tally spans hours or weeks and a rank sums few of them.
        minutes, rest = divmod(won_at - _EPOCH, _MINUTE)
        mark = RankKey(-length, minutes, rest // _MICROSECOND)
        for board in (_EVER, _month_ranking(won_at), *([_UNDER_WAY] if is_under_way else [])):
            marks[board] = min(mark, marks.get(board, mark))
    return marks


def _ranked_wins(rungs: QuerySet[Rung]) -> Iterator[tuple[int, datetime, bool]]:
    ranked = rungs.filter(game__standing=Standing.RANKED).order_by("number")
    lengths: dict[object, int] = {}
    columns = ("climb", "number", "game__acted_at", "climb__ended_at")
    for climb, number, won_at, ended_at in ranked.values_list(*columns):
        if number == lengths.get(climb, 0) + 1:
            lengths[climb] = number
            yield number, won_at, ended_at is None


def _month_ranking(moment: datetime) -> str:
    return f"climb {moment.astimezone(UTC):%Y-%m}"


def _row(place: Place) -> shapes.ClimbRow:
    return shapes.ClimbRow(
        rank=place.rank,
        player=place.name,
        simulated=place.simulated,
        length=-place.tier,
        reached_at=_EPOCH + place.ms * _MINUTE + place.tie * _MICROSECOND,
    )
