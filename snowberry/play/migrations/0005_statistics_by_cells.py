"""Every result so far had four cells. The totals get a new key, so their table is made anew."""

from django.conf import settings
from django.db import migrations, models

COLUMNS = (
    "player_id, played, won, unassisted_wins, best_ms, times, wins_with_par, moves_over_par, "
    "streak, best_streak, last_result_at"
)
SET_ASIDE = f"CREATE TEMPORARY TABLE kept AS SELECT {COLUMNS} FROM play_totals"


def put_back(columns: str, values: str) -> tuple[str, str]:
    return f"INSERT INTO play_totals ({columns}) SELECT {values} FROM kept", "DROP TABLE kept"


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0004_fill_terms_and_results"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(model_name="result", name="results_in_order"),
        migrations.RemoveIndex(model_name="result", name="win_times"),
        migrations.AddField(
            model_name="result", name="cells", field=models.PositiveSmallIntegerField(default=4)
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["player", "cells", "at", "id"], name="results_in_order"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("won", True)),
                fields=["player", "cells", "elapsed_ms"],
                name="win_times",
            ),
        ),
        migrations.RunSQL(SET_ASIDE, put_back(COLUMNS, COLUMNS)),
        migrations.DeleteModel("Totals"),
        migrations.CreateModel(
            name="Totals",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=models.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("cells", models.PositiveSmallIntegerField(default=4)),
                ("played", models.PositiveIntegerField(default=0)),
                ("won", models.PositiveIntegerField(default=0)),
                ("unassisted_wins", models.PositiveIntegerField(default=0)),
                ("best_ms", models.PositiveBigIntegerField(blank=True, null=True)),
                ("times", models.JSONField(default=list)),
                ("wins_with_par", models.PositiveIntegerField(default=0)),
                ("moves_over_par", models.BigIntegerField(default=0)),
                ("streak", models.PositiveIntegerField(default=0)),
                ("best_streak", models.PositiveIntegerField(default=0)),
                ("last_result_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "verbose_name": "statistics",
                "verbose_name_plural": "statistics",
                "constraints": [
                    models.UniqueConstraint(fields=("player", "cells"), name="totals_by_cells"),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("unassisted_wins__lte", models.F("won")),
                            ("won__lte", models.F("played")),
                        ),
                        name="wins_were_played",
                    ),
                ],
            },
        ),
        migrations.RunSQL(
            put_back(f"{COLUMNS}, cells", f"{COLUMNS}, 4"), f"{SET_ASIDE} WHERE cells = 4"
        ),
    ]
