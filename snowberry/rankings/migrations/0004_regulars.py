from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rankings", "0003_correctable_ratings")]

    operations = [
        migrations.AddField(
            "score", "is_regular", models.BooleanField(db_default=False, default=False)
        ),
        migrations.AddIndex(
            "score",
            models.Index(
                fields=["board", "tier", "ms", "tie", "player"],
                condition=models.Q(listed=True, is_regular=True),
                name="regulars_boards",
            ),
        ),
    ]
