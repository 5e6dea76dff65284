import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0004_fill_terms_and_results"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "board",
                        "width",
                        "tier",
                        "slot",
                        "shard",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("board", models.CharField(max_length=60)),
                ("width", models.PositiveBigIntegerField()),
                ("tier", models.IntegerField()),
                ("slot", models.PositiveBigIntegerField()),
                ("shard", models.PositiveSmallIntegerField()),
                ("count", models.IntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=60)),
                ("tier", models.IntegerField()),
                ("ms", models.PositiveBigIntegerField()),
                ("tie", models.BigIntegerField()),
                ("listed", models.BooleanField()),
                (
                    "game",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="play.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("listed", True)),
                        fields=["board", "tier", "ms", "tie", "player"],
                        name="public_boards",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "board"), name="one_score_a_board")
                ],
            },
        ),
    ]
