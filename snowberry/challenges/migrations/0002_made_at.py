import django.utils.timezone
from django.db import migrations, models

# Release 1.0 offered a challenge only straight after the win.
DATE_BY_THE_WIN = """
    UPDATE challenges_challenge SET made_at = (SELECT acted_at FROM play_game WHERE id = game_id)
"""


class Migration(migrations.Migration):
    dependencies = [("challenges", "0001_initial"), ("play", "0004_fill_terms_and_results")]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="made_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.RunSQL(DATE_BY_THE_WIN, migrations.RunSQL.noop),
    ]
