from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("coach", "0004_weights_and_viewers"), ("play", "0007_return_taken_games")]

    operations = [
        migrations.AlterField(
            "grade",
            "game",
            models.OneToOneField(
                "play.game", models.CASCADE, primary_key=True, related_name="grade", serialize=False
            ),
        ),
        migrations.AddField("grade", "seq", models.PositiveIntegerField(blank=True, null=True)),
        migrations.AddField("grade", "moves_over_par", models.IntegerField(blank=True, null=True)),
        migrations.AddField("grade", "losing_moves", models.JSONField(default=list)),
        migrations.AddField("grade", "costs", models.JSONField(default=dict)),
        migrations.AddField("grade", "lost_by", models.CharField(blank=True, max_length=20)),
        migrations.AddField("grade", "stretches", models.JSONField(default=list)),
        migrations.AddField("grade", "needed", models.JSONField(default=list)),
        *(
            migrations.AddField(
                "grade", name, models.PositiveBigIntegerField(blank=True, null=True)
            )
            for name in ("playing_ms", "thinking_ms", "wasted_ms")
        ),
        migrations.AddIndex(
            "grade", models.Index(fields=["player", "started_at"], name="grades_by_start")
        ),
        migrations.AddIndex(
            "grade", models.Index(fields=["player", "accuracy", "game"], name="grades_by_accuracy")
        ),
        migrations.AddIndex(
            "grade",
            models.Index(fields=["player", "moves_over_par", "game"], name="grades_by_moves"),
        ),
        migrations.CreateModel(
            "Ungraded",
            [
                (
                    "game",
                    models.OneToOneField(
                        "play.game",
                        models.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                    ),
                ),
                ("stopped_at", models.DateTimeField(db_index=True)),
            ],
        ),
    ]
