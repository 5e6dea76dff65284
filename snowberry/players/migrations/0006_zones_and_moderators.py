from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("players", "0005_tries_by_source")]

    operations = [
        migrations.AlterField(
            "player",
            "last_seen",
            models.DateField("last seen", default=timezone.localdate, editable=False),
        ),
        migrations.AddField(
            "player", "barred_at", models.DateTimeField(blank=True, editable=False, null=True)
        ),
        migrations.AddField(
            "player",
            "zone",
            models.CharField("time zone", max_length=64, default="", db_default="", editable=False),
        ),
        migrations.AddField(
            "player", "former_name_key", models.TextField(db_index=True, editable=False, null=True)
        ),
        migrations.AddField(
            "player",
            "is_moderator",
            models.BooleanField(
                "moderator",
                default=False,
                db_default=False,
                help_text="Judges wins and names at /desk, without being an admin.",
            ),
        ),
    ]
