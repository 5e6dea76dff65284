from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0003_mend_accounts"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="lessons",
            field=models.JSONField(default=dict, editable=False),
        ),
    ]
