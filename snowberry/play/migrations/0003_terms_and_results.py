"""SQLite rebuilds a table for each change. Here the games are rebuilt once, by `AddConstraint`."""

from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class AddFieldInPlace(migrations.AddField):
    def database_forwards(self, app_label: str, editor: Any, before: Any, after: Any) -> None:
        if editor.connection.vendor != "sqlite":
            super().database_forwards(app_label, editor, before, after)
        else:
            default = editor.quote_value(editor.effective_default(self.field))
            editor.execute(f'ALTER TABLE play_game ADD COLUMN "{self.name}" DEFAULT {default}')


class RemoveConstraintLater(migrations.RemoveConstraint):
    def database_forwards(self, app_label: str, editor: Any, before: Any, after: Any) -> None:
        if editor.connection.vendor != "sqlite":
            super().database_forwards(app_label, editor, before, after)


class Migration(migrations.Migration):
    dependencies = [
        ("deals", "0002_positions_and_proofs"),
        ("play", "0002_append_only_log"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("won", models.BooleanField()),
                ("elapsed_ms", models.PositiveBigIntegerField()),
            ],
        ),
        RemoveConstraintLater(
            model_name="game",
            name="game_kind",
        ),
        RemoveConstraintLater(
            model_name="game",
            name="only_a_daily_has_a_day_and_standing",
        ),
        AddFieldInPlace(
            model_name="game",
            name="acted_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        AddFieldInPlace(
            model_name="game",
            name="clock",
            field=models.CharField(
                choices=[("player", "Player"), ("server", "Server")], default="player", max_length=6
            ),
        ),
        AddFieldInPlace(
            model_name="game",
            name="ends_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        AddFieldInPlace(
            model_name="game",
            name="final",
            field=models.BooleanField(default=False),
        ),
        AddFieldInPlace(
            model_name="game",
            name="help",
            field=models.CharField(
                choices=[("free", "Free"), ("unranks", "Unranks"), ("none", "None")],
                default="free",
                max_length=7,
            ),
        ),
        AddFieldInPlace(
            model_name="game",
            name="in_statistics",
            field=models.BooleanField(default=True),
        ),
        AddFieldInPlace(
            model_name="game",
            name="undo",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="totals",
            name="best_streak",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="totals",
            name="last_result_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="totals",
            name="moves_over_par",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="totals",
            name="streak",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="totals",
            name="times",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="totals",
            name="wins_with_par",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="game",
            name="kind",
            field=models.CharField(max_length=8),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("final", False), ("status", "abandoned"), _connector="OR"),
                name="final_is_abandoned",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("status", "playing")), fields=["player"], name="in_play"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["deal", "player", "started_at"], name="games_of_a_deal"),
        ),
        migrations.AddField(
            model_name="result",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="play.game"
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["player", "at", "id"], name="results_in_order"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("won", True)), fields=["player", "elapsed_ms"], name="win_times"
            ),
        ),
    ]
