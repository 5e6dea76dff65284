"""The scores of the ranked wins so far, as `daily.scores` gives them, and their tallies."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# `finish` is in microseconds since the day began.
EXPRESSIONS = {
    "postgresql": {
        "day": "to_char(day_id, 'YYYY-MM-DD')",
        "week": "to_char(date_trunc('week', day_id::timestamp), 'YYYY-MM-DD')",
        "month": "to_char(day_id, 'YYYY-MM-01')",
        "finish": "(1e6 * (extract(epoch FROM finished_at) - extract(epoch FROM day_id)))::bigint",
    },
    "sqlite": {
        "day": "day_id",
        "week": "date(day_id, '-6 days', 'weekday 1')",
        "month": "date(day_id, 'start of month')",
        "finish": "1000000 * (strftime('%s', substr(finished_at, 1, 19)) - strftime('%s', day_id))"
        " + CAST(substr(finished_at, 21) AS integer)",
    },
}
SCORES = "INSERT INTO rankings_score (board, tier, ms, tie, game_id, player_id, listed) SELECT"
WINS = "player_id, listed FROM daily_attempt WHERE standing = 'ranked'"
BY_PLAYER = "GROUP BY 1, player_id, listed"
STATEMENTS = [
    f"{SCORES} 'daily ' || {{day}} || ' time', 0, elapsed_ms,"
    f" moves * {2**37} + {{finish}}, game_id, {WINS}",
    f"{SCORES} 'daily ' || {{day}} || ' moves', moves, elapsed_ms, {{finish}}, game_id, {WINS}",
    *(
        f"{SCORES} 'daily ' || {{{period}}} || ' {period}', -count(*), sum(elapsed_ms), 0,"
        f" NULL, {WINS} {BY_PLAYER}"
        for period in ("week", "month")
    ),
    *(
        "INSERT INTO rankings_tally (board, width, tier, slot, shard, count)"
        f" SELECT board, {width}, tier, ms / {width}, player_id % 8, count(*)"
        " FROM rankings_score WHERE listed GROUP BY 1, 3, 4, 5"
        for width in (10**18, 30_000, 1000)
    ),
]


def fill(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in STATEMENTS:
        editor.execute(statement.format(**EXPRESSIONS[editor.connection.vendor]), None)


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial"), ("rankings", "0001_initial")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
