"""Release 1.0 kept no results, and read streaks from each game's status in the order begun.

So each decided game gets one result, dated at its start, and every streak stays what it was.
"""

import itertools
import json
from collections.abc import Iterable
from typing import Any

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

TERMS = """
    UPDATE play_game SET
        clock = CASE kind WHEN 'daily' THEN 'server' ELSE 'player' END,
        help = CASE kind WHEN 'daily' THEN 'unranks' ELSE 'free' END,
        in_statistics = kind <> 'practice',
        acted_at = coalesce(
            (SELECT received_at FROM play_action WHERE game_id = id AND seq = play_game.seq - 1),
            started_at
        )
"""
COUNTED = """
    FROM play_game AS game JOIN deals_deal AS deal ON deal.id = deal_id
    WHERE in_statistics AND (moves > 0 OR clock = 'server') AND verdict <> 'lost'
"""
RESULTS = f"""
    INSERT INTO play_result (player_id, game_id, at, won, elapsed_ms)
    SELECT player_id, game.id, started_at, status = 'won', elapsed_ms {COUNTED}
        AND status <> 'playing' AND standing <> 'removed'
    ORDER BY player_id, started_at, game.id
"""
GAMES = f"""
    SELECT player_id, status, standing, assisted, elapsed_ms, moves, deal.line, started_at {COUNTED}
    ORDER BY player_id, started_at, game.id
"""
COLUMNS = (
    "player_id, played, won, unassisted_wins, best_ms, times, wins_with_par, moves_over_par, "
    "streak, best_streak, last_result_at"
)


def totals_of(player_id: int, games: Iterable[tuple[Any, ...]]) -> list[Any]:
    played = unassisted = streak = best_streak = 0
    times, over_par, last_at = [], [], None
    for _, status, standing, assisted, elapsed_ms, moves, par_line, started_at in games:
        played += 1
        if status == "playing" or standing == "removed":
            continue
        streak, last_at = streak + 1 if status == "won" else 0, started_at
        best_streak = max(best_streak, streak)
        if status == "won":
            times.append(elapsed_ms)
            unassisted += not assisted
            if par_line:
                over_par.append(moves - len(par_line.split()))
    buckets = [min(ms // 30_000, 39) for ms in times]
    histogram = json.dumps([buckets.count(each) for each in range(max(buckets, default=-1) + 1)])
    wins = [len(times), unassisted, min(times, default=None), histogram]
    return [player_id, played, *wins, len(over_par), sum(over_par), streak, best_streak, last_at]


def fill(apps: Any, editor: BaseDatabaseSchemaEditor) -> None:
    with editor.connection.cursor() as writing, editor.connection.cursor() as reading:
        for statement in (TERMS, RESULTS, "DELETE FROM play_totals"):
            writing.execute(statement)
        reading.execute(GAMES)
        totals = itertools.starmap(totals_of, itertools.groupby(reading, lambda game: game[0]))
        if editor.connection.vendor == "postgresql":
            with writing.copy(f"COPY play_totals ({COLUMNS}) FROM STDIN") as copy:
                for row in totals:
                    copy.write_row(row)
        else:
            blanks = ", ".join("%s" for _ in COLUMNS.split())
            insertion = f"INSERT INTO play_totals ({COLUMNS}) VALUES ({blanks})"
            writing.executemany(insertion, list(totals))


class Migration(migrations.Migration):
    dependencies = [("play", "0003_terms_and_results")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
