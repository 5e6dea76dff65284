from django.db import migrations, models

# A title without a holder has the result of the deleted account that won it, or none.
FILL = "UPDATE leagues_champion SET gone_wins = wins, gone_ms = total_ms WHERE player_id IS NULL"


class Migration(migrations.Migration):
    dependencies = [("leagues", "0004_pairs")]

    operations = [
        migrations.AddField("champion", "gone_wins", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("champion", "gone_ms", models.PositiveBigIntegerField(default=0)),
        migrations.RunSQL(FILL, migrations.RunSQL.noop),
    ]
