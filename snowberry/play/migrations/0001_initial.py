import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("deals", "0001_initial"),
        ("players", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("casual", "Casual"),
                            ("daily", "Daily"),
                            ("practice", "Practice"),
                        ],
                        max_length=8,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "Playing"),
                            ("won", "Won"),
                            ("abandoned", "Abandoned"),
                        ],
                        default="playing",
                        max_length=9,
                    ),
                ),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("assisted", models.BooleanField(default=False)),
                ("shared", models.BooleanField(default=False)),
                ("daily", models.DateField(blank=True, null=True)),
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
                ("secret_until", models.DateTimeField(blank=True, null=True)),
                ("seq", models.PositiveIntegerField(default=0)),
                ("line", models.TextField(blank=True)),
                ("position", models.JSONField()),
                ("moves", models.PositiveIntegerField(default=0)),
                ("played_ms", models.PositiveBigIntegerField(default=0)),
                ("elapsed_ms", models.PositiveBigIntegerField(default=0)),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="deals.deal",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Action",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game", "seq", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("do", models.CharField(max_length=7)),
                ("at", models.PositiveBigIntegerField()),
                ("received_at", models.DateTimeField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="actions",
                        to="play.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Totals",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("played", models.PositiveIntegerField(default=0)),
                ("won", models.PositiveIntegerField(default=0)),
                ("unassisted_wins", models.PositiveIntegerField(default=0)),
                ("best_ms", models.PositiveBigIntegerField(blank=True, null=True)),
            ],
            options={
                "verbose_name": "statistics",
                "verbose_name_plural": "statistics",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("unassisted_wins__lte", models.F("won")),
                            ("won__lte", models.F("played")),
                        ),
                        name="wins_were_played",
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player", "started_at", "id"], name="history"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind__in", ["casual", "daily", "practice"])), name="game_kind"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["playing", "won", "abandoned"])),
                name="game_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("daily__isnull", False),
                        ("kind", "daily"),
                        ("standing__in", ["", "ranked", "assisted", "held", "late", "removed"]),
                    ),
                    models.Q(
                        models.Q(("kind", "daily"), _negated=True),
                        ("daily", None),
                        ("standing", ""),
                    ),
                    _connector="OR",
                ),
                name="only_a_daily_has_a_day_and_standing",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("moves__lte", models.F("seq"))), name="moves_are_logged"
            ),
        ),
    ]
