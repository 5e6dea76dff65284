from django.db import migrations, models

TURNS = """
    UPDATE rankings_ratingchange
    SET turn = coalesce((SELECT id FROM rankings_ratedevent WHERE name = event), 0)
    WHERE kind = 'play'
"""
# Each rating is exactly what its player's last event left.
ESTIMATES = """
    INSERT INTO rankings_estimate (player_id, turn, mu, sigma, results, best, gain)
    SELECT player_id, coalesce((
        SELECT max(turn) FROM rankings_ratingchange
        WHERE player_id = rating.player_id AND kind = 'play'
    ), 0), mu, sigma, results, best, 0
    FROM rankings_rating AS rating WHERE kind = 'play'
"""
# The job that rates the days takes up any batches that these leave.
OLD_JOBS = "DELETE FROM platform_job WHERE name = 'rankings.rate_event'"


class Migration(migrations.Migration):
    dependencies = [("rankings", "0002_ratings"), ("platform", "0002_lanes")]

    operations = [
        migrations.CreateModel(
            "DueEvent",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("is_new", models.BooleanField(default=False)),
                ("places", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            "Estimate",
            [
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player_id",
                        "turn",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("player_id", models.BigIntegerField()),
                ("turn", models.BigIntegerField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("results", models.PositiveIntegerField()),
                ("best", models.IntegerField(null=True)),
                ("gain", models.IntegerField()),
            ],
        ),
        migrations.AddField("ratedevent", "is_limited", models.BooleanField(default=False)),
        migrations.AddField(
            "ratedevent", "field", models.CharField(blank=True, db_index=True, max_length=64)
        ),
        migrations.AddField("ratedevent", "places", models.JSONField(null=True)),
        migrations.RemoveIndex("ratingchange", "rating_history"),
        migrations.AddField("ratingchange", "turn", models.BigIntegerField(db_default=0)),
        migrations.RunSQL(TURNS, migrations.RunSQL.noop),
        migrations.AddIndex(
            "ratingchange",
            models.Index(fields=["player", "kind", "turn", "id"], name="rating_history"),
        ),
        migrations.RunSQL([ESTIMATES, OLD_JOBS], migrations.RunSQL.noop),
    ]
