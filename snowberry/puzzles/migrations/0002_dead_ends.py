from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0001_initial"),
        ("play", "0007_return_taken_games"),  # It reads attempts by their earlier name.
    ]

    operations = [
        migrations.RenameModel("Attempt", "PuzzleAttempt"),
        migrations.AddField(
            model_name="drill",
            name="dead_end_seq",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
    ]
