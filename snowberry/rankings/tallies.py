"""Counts of scores, from which a rank is read without counting the players ahead.

Each listed score is counted three times: in its tier, in its half minute, and in its second. Those
ahead of a score are then the better tiers, the earlier half minutes of its tier, the earlier
seconds of its half minute, and the few scores of its own second.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Sum

from snowberry.platform.api.histograms import BUCKET_MS, histogram
from snowberry.platform.api.shapes import Histogram
from snowberry.platform.sql import execute, fetch
from snowberry.rankings.models import Score, Tally

WHOLE_TIER, COARSE, FINE = WIDTHS = (10**18, BUCKET_MS, 1000)
SHARDS = 8
"""A count is spread over rows by player, so that winners seldom wait for each other's commit."""
_AT_ONCE = 100

_SUM = "SELECT coalesce(sum(count), 0) FROM rankings_tally WHERE board = %s"
_AHEAD = f"""
    SELECT ({_SUM} AND width = {WHOLE_TIER} AND tier < %s)
        + ({_SUM} AND width = {COARSE} AND tier = %s AND slot < %s)
        + ({_SUM} AND width = {FINE} AND tier = %s AND slot >= %s AND slot < %s)
        + (SELECT count(*) FROM rankings_score
           WHERE listed AND board = %s AND tier = %s AND ms >= %s AND ms <= %s
               AND (ms, tie, player_id) < (%s, %s, %s))
"""
_ADD = """
    INSERT INTO rankings_tally (board, width, tier, slot, shard, count) VALUES {}
    ON CONFLICT (board, width, tier, slot, shard)
    DO UPDATE SET count = rankings_tally.count + excluded.count
"""
_WIDTH_ROWS = " UNION ".join(f"SELECT {width} AS width" for width in WIDTHS)
# One statement sees one moment, so its corrections hold whatever is won meanwhile.
_CORRECTIONS = f"""
    SELECT board, width, tier, slot, shard, sum(count) FROM (
        SELECT board, width, tier, slot, shard, -count AS count FROM rankings_tally
        UNION ALL
        SELECT board, width, tier, ms / width, player_id %% {SHARDS}, 1
        FROM rankings_score, ({_WIDTH_ROWS}) AS widths WHERE listed
    ) AS counts GROUP BY board, width, tier, slot, shard HAVING sum(count) <> 0
"""


class _Span(NamedTuple):
    board: str
    width: int
    tier: int
    slot: int
    shard: int


def move(gone: Iterable[Score], come: Iterable[Score]) -> None:
    """Call once in a transaction: it locks its rows in one order, and so cannot deadlock."""
    changes = _spans(come)
    changes.subtract(_spans(gone))
    _add(changes)


def correct() -> int:
    """Makes the tallies agree with the scores. Gives how many did not."""
    wrong = Counter({_Span(*span): int(count) for *span, count in fetch(_CORRECTIONS, [])})
    _add(wrong)
    return len(wrong)


def ahead_of(board: str, tier: int, ms: int, tie: int, player_id: int) -> int:
    values = [
        *(board, tier),
        *(board, tier, ms // COARSE),
        *(board, tier, (ms - ms % COARSE) // FINE, ms // FINE),
        *(board, tier, ms - ms % FINE, ms, ms, tie, player_id),
    ]
    return int(fetch(_AHEAD, values)[0][0])


def size_of(board: str) -> int:
    return int(fetch(f"{_SUM} AND width = {WHOLE_TIER}", [board])[0][0])


def times_on(board: str) -> Histogram:
    slots = Tally.objects.filter(board=board, width=COARSE).values_list("slot")
    return histogram({slot * COARSE: count for slot, count in slots.annotate(sum=Sum("count"))})


def _spans(scores: Iterable[Score]) -> Counter[_Span]:
    return Counter(
        _Span(score.board, width, score.tier, score.ms // width, score.player_id % SHARDS)
        for score in scores
        if score.listed
        for width in WIDTHS
    )


def _add(changes: Counter[_Span]) -> None:
    rows = [(*span, count) for span, count in sorted(changes.items()) if count]
    for first in range(0, len(rows), _AT_ONCE):
        some = rows[first : first + _AT_ONCE]
        blanks = ", ".join(["(%s, %s, %s, %s, %s, %s)"] * len(some))
        execute(_ADD.format(blanks), [value for row in some for value in row])
