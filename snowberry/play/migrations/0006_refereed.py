from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0005_statistics_by_cells")]
    operations = [
        # `AddField` would have SQLite copy every game.
        migrations.RunSQL(
            "ALTER TABLE play_game ADD COLUMN refereed boolean NOT NULL DEFAULT false",
            "ALTER TABLE play_game DROP COLUMN refereed",
            state_operations=[
                migrations.AddField("game", "refereed", models.BooleanField(default=False))
            ],
        ),
        migrations.AddIndex(
            "game",
            models.Index(
                fields=["player", "secret_until"],
                condition=models.Q(secret_until__isnull=False),
                name="secret_games",
            ),
        ),
    ]
