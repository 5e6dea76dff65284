"""A title outlives its league, and has the rivals that it was won against."""

from datetime import UTC, datetime, time, timedelta

import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# A member with a better week than the champion's was banned at the close, and so was no rival.
FILL = """
    INSERT INTO leagues_champion_rivals (champion_id, player_id)
    SELECT id, player_id FROM leagues_champion WHERE monday = %s
    UNION
    SELECT title.id, member.player_id
    FROM leagues_champion AS title
    JOIN leagues_membership AS member ON member.league_id = title.league_id
    WHERE title.monday = %s AND member.joined_at < %s AND NOT EXISTS (
        SELECT 1 FROM rankings_score AS score
        WHERE score.player_id = member.player_id AND score.board = %s
            AND (score.tier, score.ms, score.player_id)
                < (-title.wins, title.total_ms, title.player_id)
    )
"""


def fill(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    titles, adapt = apps.get_model("leagues", "Champion").objects, editor.connection.ops
    for monday in set(titles.values_list("monday", flat=True)):
        close = datetime.combine(monday + timedelta(days=7), time(1), UTC)
        day, closed_at = adapt.adapt_datefield_value(monday), adapt.adapt_datetimefield_value(close)
        editor.execute(FILL, [day, day, closed_at, f"daily {monday} week"])


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0002_store_scores"),
        ("leagues", "0002_club_life"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="champion",
            name="league_name",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="champion",
            name="rivals",
            field=models.ManyToManyField(
                related_name="titles_contested", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AlterField(
            model_name="champion",
            name="league",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="champions",
                to="leagues.league",
            ),
        ),
        migrations.AlterField(
            model_name="champion",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
