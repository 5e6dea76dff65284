from typing import Any

import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

# Release 1.0 offered a challenge only straight after the win.
FROM_THE_GAMES = tuple(
    f"UPDATE challenges_{table} SET (player_id, {time}) ="
    f" (SELECT player_id, {source} FROM play_game WHERE id = game_id)"
    for table, time, source in [
        ("challenge", "made_at", "acted_at"),
        ("reply", "started_at", "started_at"),
    ]
)


def add_player(model: str) -> migrations.AddField:
    field: Any = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        related_name="+",
        db_index=False,
        db_constraint=False,
        default=0,
    )
    return migrations.AddField(model, "player", field, preserve_default=False)


class Migration(migrations.Migration):
    dependencies = [("challenges", "0001_initial"), ("play", "0004_fill_terms_and_results")]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="made_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        add_player("challenge"),
        add_player("reply"),
        migrations.AddField(
            "reply",
            "started_at",
            models.DateTimeField(default=django.utils.timezone.now),
            preserve_default=False,
        ),
        migrations.AlterField(
            "reply",
            "challenge",
            models.ForeignKey(
                "challenges.challenge", models.CASCADE, related_name="replies", db_index=False
            ),
        ),
        migrations.AddIndex(
            "challenge", models.Index(fields=["player", "made_at", "id"], name="challenges_sent")
        ),
        migrations.AddIndex(
            "reply", models.Index(fields=["challenge", "player"], name="replies_to_a_challenge")
        ),
        migrations.AddIndex(
            "reply",
            models.Index(fields=["player", "started_at", "challenge"], name="challenges_received"),
        ),
        migrations.RunSQL(FROM_THE_GAMES, migrations.RunSQL.noop),
    ]
