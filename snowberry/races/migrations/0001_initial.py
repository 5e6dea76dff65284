import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("deals", "0002_positions_and_proofs"),
        ("play", "0006_refereed"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Race",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=60)),
                ("public", models.BooleanField(default=False)),
                ("league", models.UUIDField(blank=True, null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deals", models.PositiveSmallIntegerField()),
                ("minutes", models.PositiveSmallIntegerField()),
                ("level", models.CharField(blank=True, max_length=6)),
                ("cells", models.PositiveSmallIntegerField(default=4)),
                ("undo", models.BooleanField(default=True)),
                ("scheduled", models.BooleanField(default=False)),
                ("runs_to_limit", models.BooleanField(default=False)),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("ends_at", models.DateTimeField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("host_seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("evening", models.UUIDField(db_index=True, default=uuid.uuid4)),
                ("round", models.PositiveIntegerField(default=1)),
                (
                    "rematch_of",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematch",
                        to="races.race",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("nickname", models.CharField(blank=True, max_length=40)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("cells", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("is_host", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                ("has_left", models.BooleanField(default=False)),
                ("pace", models.CharField(blank=True, max_length=12)),
                ("script", models.JSONField(blank=True, default=list)),
                ("played", models.PositiveSmallIntegerField(default=0)),
                ("won", models.PositiveSmallIntegerField(default=0)),
                ("held", models.PositiveSmallIntegerField(default=0)),
                ("elapsed_ms", models.PositiveIntegerField(default=0)),
                ("cards_home", models.PositiveSmallIntegerField(default=0)),
                ("acted_at", models.DateTimeField(blank=True, null=True)),
                ("done", models.BooleanField(default=False)),
                ("rank", models.PositiveIntegerField(blank=True, null=True)),
                ("beaten", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="race_entries",
                        db_index=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="races.race",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="RaceDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("index", models.PositiveSmallIntegerField()),
                ("cells", models.PositiveSmallIntegerField()),
                (
                    "deal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="deals.deal",
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="drawn",
                        to="races.race",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Leg",
            fields=[
                ("index", models.PositiveSmallIntegerField()),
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
                (
                    "entry",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="legs",
                        to="races.entry",
                    ),
                ),
            ],
            options={
                "verbose_name": "race game",
                "constraints": [
                    models.UniqueConstraint(fields=("entry", "index"), name="leg_dealt_once")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                condition=models.Q(("finished_at", None)), fields=["starts_at"], name="open_races"
            ),
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                condition=models.Q(("scheduled", True)), fields=["ends_at"], name="tournament_ends"
            ),
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(fields=["league", "starts_at"], name="races_of_a_league"),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("ends_at", None),
                        ("finished_at", None),
                        ("scheduled", False),
                        ("starts_at", None),
                    ),
                    models.Q(("ends_at__isnull", False), ("starts_at__isnull", False)),
                    _connector="OR",
                ),
                name="race_has_both_times",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("race", "player"), name="race_entered_once"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_host", True)), fields=("race",), name="one_host"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.CheckConstraint(
                condition=models.Q(("pace", ""), ("player", None), _connector="OR"),
                name="computer_is_no_player",
            ),
        ),
        migrations.AddConstraint(
            model_name="racedeal",
            constraint=models.UniqueConstraint(
                fields=("race", "index", "cells"), name="race_deal_drawn_once"
            ),
        ),
        migrations.CreateModel(
            name="Seeker",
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
                ("since", models.DateTimeField()),
                ("seen_at", models.DateTimeField()),
                (
                    "race",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="races.race",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                fields=["league", "starts_at"],
                condition=models.Q(finished_at=None),
                name="open_races_of_a_league",
            ),
        ),
        migrations.AddIndex(
            model_name="entry", index=models.Index(fields=["player", "id"], name="entries_in_order")
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                fields=["player"], condition=models.Q(rank=None), name="unranked_entries"
            ),
        ),
    ]
