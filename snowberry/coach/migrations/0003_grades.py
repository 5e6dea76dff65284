import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("coach", "0002_questions_as_jobs"),
        ("play", "0004_fill_terms_and_results"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="guide",
            name="given",
            field=models.JSONField(default=dict),
        ),
        migrations.CreateModel(
            name="Grade",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="play.game",
                    ),
                ),
                ("cells", models.PositiveSmallIntegerField(default=4)),
                ("started_at", models.DateTimeField()),
                ("accuracy", models.PositiveSmallIntegerField()),
                ("is_never_lost_win", models.BooleanField()),
                ("faults", models.JSONField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "cells", "started_at"], name="grades_in_order")
                ],
            },
        ),
    ]
