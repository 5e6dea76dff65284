import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("deals", "0001_initial"),
        ("play", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Day",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                ("post_mortem", models.JSONField(blank=True, null=True)),
                ("claimed_until", models.DateTimeField(blank=True, null=True)),
                (
                    "deal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="deals.deal",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "standing",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("ranked", "Ranked"),
                            ("assisted", "Assisted"),
                            ("held", "Held"),
                            ("late", "Late"),
                            ("removed", "Removed"),
                        ],
                        max_length=8,
                    ),
                ),
                ("listed", models.BooleanField(default=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("elapsed_ms", models.PositiveBigIntegerField(default=0)),
                ("moves", models.PositiveIntegerField(default=0)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="play.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "day",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attempts",
                        to="daily.day",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("listed", True), ("standing", "ranked")),
                        fields=["day", "elapsed_ms", "moves", "finished_at", "id"],
                        name="board_by_time",
                    ),
                    models.Index(
                        condition=models.Q(("listed", True), ("standing", "ranked")),
                        fields=["day", "moves", "elapsed_ms", "finished_at", "id"],
                        name="board_by_moves",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "day"), name="one_attempt_a_day"),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("finished_at__isnull", False),
                            ("standing__in", ["", "assisted"]),
                            _connector="OR",
                        ),
                        name="a_result_is_finished",
                    ),
                ],
            },
        ),
    ]
