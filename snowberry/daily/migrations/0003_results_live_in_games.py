from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

DAY_NUMBERS = {"postgresql": "(day_id - DATE '2000-01-01')", "sqlite": "julianday(day_id)"}
# Within a run, a day's number and its place among the player's wins rise together.
STREAKS = """
    INSERT INTO daily_streak (player_id, last, length, best)
    SELECT player_id, last, length, best FROM (
        SELECT player_id, max(day_id) AS last, count(*) AS length,
            max(count(*)) OVER (PARTITION BY player_id) AS best,
            max(max(day_id)) OVER (PARTITION BY player_id) AS latest
        FROM (
            SELECT attempt.player_id, day_id,
                {} - row_number() OVER (PARTITION BY attempt.player_id ORDER BY day_id) AS run
            FROM daily_attempt AS attempt JOIN play_game AS game ON game.id = game_id
            WHERE game.status = 'won' AND game.standing NOT IN ('removed', 'late')
        ) AS wins GROUP BY player_id, run
    ) AS runs WHERE last = latest
"""


def fill_streaks(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    editor.execute(STREAKS.format(DAY_NUMBERS[editor.connection.vendor]), None)


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0002_store_scores"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="attempt",
            name="a_result_is_finished",
        ),
        migrations.RemoveIndex(
            model_name="attempt",
            name="board_by_time",
        ),
        migrations.RemoveIndex(
            model_name="attempt",
            name="board_by_moves",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="elapsed_ms",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="finished_at",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="listed",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="moves",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="standing",
        ),
        migrations.RemoveField(
            model_name="day",
            name="claimed_until",
        ),
        migrations.CreateModel(
            name="Streak",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=models.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("last", models.DateField(null=True)),
                ("length", models.PositiveIntegerField()),
                ("best", models.PositiveIntegerField()),
            ],
        ),
        migrations.RunPython(fill_streaks, migrations.RunPython.noop),
    ]
