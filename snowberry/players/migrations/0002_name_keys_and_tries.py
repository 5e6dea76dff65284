import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="SignInTry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name_hash", models.TextField(db_index=True)),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.AlterModelManagers(
            name="player",
            managers=[],
        ),
        migrations.RemoveIndex(
            model_name="player",
            name="sign_in_name",
        ),
        migrations.AddField(
            model_name="player",
            name="name_key",
            field=models.TextField(db_index=True, default="", editable=False),
        ),
        migrations.AddField(
            model_name="player",
            name="signed_up_from",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="player",
            name="preferences",
            field=models.JSONField(default=dict, editable=False),
        ),
    ]
