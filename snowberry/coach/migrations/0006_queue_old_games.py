from django.db import migrations


class Migration(migrations.Migration):
    """This is apart from the table's making, since PostgreSQL indexes no table with checks due."""

    dependencies = [("coach", "0005_grade_every_game")]

    operations = [
        migrations.RunSQL(
            "INSERT INTO coach_ungraded (game_id, stopped_at) SELECT id, acted_at FROM play_game "
            "WHERE in_statistics AND status <> 'playing' AND moves > 0",
            "DELETE FROM coach_ungraded",
        )
    ]
