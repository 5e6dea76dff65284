"""A league can begin as a pair."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("leagues", "0003_lasting_titles")]

    operations = [
        migrations.AddField(
            "league", "is_pair", models.BooleanField(default=False, editable=False)
        ),
    ]
