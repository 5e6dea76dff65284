"""Each ranked win so far is placed as its board now has it."""

from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

FILL = """
    INSERT INTO daily_placing (day_id, player_id, ms, tie, is_ranked, is_listed)
    SELECT attempt.day_id, score.player_id, score.ms, score.tie, true, score.listed
    FROM rankings_score AS score JOIN daily_attempt AS attempt ON attempt.game_id = score.game_id
    WHERE score.board LIKE 'daily % time' ORDER BY score.player_id
"""


def forget_frozen_post_mortems(apps: Any, editor: object) -> None:
    """Release 1.0 stored figures and sentences. A worker writes them afresh from the days' logs."""
    days = apps.get_model("daily", "Day").objects
    days.filter(post_mortem__has_key="started").update(post_mortem=None)


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0003_results_live_in_games"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Placing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ms", models.PositiveBigIntegerField()),
                ("tie", models.BigIntegerField()),
                ("is_ranked", models.BooleanField()),
                ("is_listed", models.BooleanField()),
                (
                    "day",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="daily.day",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="placings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_listed", True), ("is_ranked", True)),
                        fields=["day", "ms", "tie", "id"],
                        name="placings_in_order",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "day"), name="one_placing_a_day")
                ],
            },
        ),
        migrations.RunPython(forget_frozen_post_mortems, migrations.RunPython.noop),
        migrations.RunSQL([FILL], migrations.RunSQL.noop),
    ]
