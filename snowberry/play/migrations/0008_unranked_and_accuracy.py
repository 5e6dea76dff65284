from django.db import migrations, models

STANDINGS = ["ranked", "assisted", "unranked", "held", "late", "removed"]


class Migration(migrations.Migration):
    dependencies = [("play", "0007_return_taken_games")]

    operations = [
        migrations.AlterField(
            "game",
            "standing",
            models.CharField(
                blank=True, choices=[(name, name.title()) for name in STANDINGS], max_length=8
            ),
        ),
        migrations.AddField(
            "game", "accuracy", models.PositiveSmallIntegerField(blank=True, null=True)
        ),
    ]
