"""The scores of the ranked wins so far, as `daily.scores` gives them, and their tallies."""

import itertools
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

SCORES = "INSERT INTO rankings_score (board, tier, ms, tie, game_id, player_id, listed) VALUES "
TALLIES = """
    INSERT INTO rankings_tally (board, width, tier, slot, shard, count)
    SELECT board, {0}, tier, ms / {0}, player_id % 8, count(*) FROM rankings_score WHERE listed
    GROUP BY board, tier, ms / {0}, player_id % 8
"""


def scores_of(player: tuple[int, bool], wins: Iterable[tuple[Any, ...]]) -> Iterator[list[Any]]:
    periods: dict[str, list[int]] = {}
    for _, _, day, game, ms, moves, won_at in wins:
        finish = (won_at - datetime.combine(day, time(), UTC)) // timedelta(microseconds=1)
        yield [f"daily {day} time", 0, ms, moves * 2**37 + finish, game.hex, *player]
        yield [f"daily {day} moves", moves, ms, finish, game.hex, *player]
        monday = day - timedelta(days=day.weekday())
        for board in (f"daily {monday} week", f"daily {day.replace(day=1)} month"):
            periods.setdefault(board, []).append(ms)
    for board, times in periods.items():
        yield [board, -len(times), sum(times), 0, None, *player]


def fill(apps: Any, editor: BaseDatabaseSchemaEditor) -> None:
    ranked = apps.get_model("daily", "Attempt").objects.filter(standing="ranked")
    wins = ranked.order_by("player", "day").values_list(
        "player", "listed", "day", "game", "elapsed_ms", "moves", "finished_at"
    )
    by_player = itertools.groupby(wins.iterator(), lambda win: win[:2])
    scores = itertools.chain.from_iterable(itertools.starmap(scores_of, by_player))
    with editor.connection.cursor() as cursor:
        while rows := list(itertools.islice(scores, 1000)):
            blanks = ", ".join(["(%s, %s, %s, %s, %s, %s, %s)"] * len(rows))
            cursor.execute(SCORES + blanks, [value for row in rows for value in row])
        for width in (10**18, 30_000, 1000):
            cursor.execute(TALLIES.format(width))


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial"), ("rankings", "0001_initial")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
