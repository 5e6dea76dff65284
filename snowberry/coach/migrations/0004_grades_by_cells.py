from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("coach", "0003_grades")]

    operations = [
        migrations.RemoveIndex(model_name="grade", name="grades_in_order"),
        migrations.AddField(
            model_name="grade", name="cells", field=models.PositiveSmallIntegerField(default=4)
        ),
        migrations.AddIndex(
            model_name="grade",
            index=models.Index(fields=["player", "cells", "started_at"], name="grades_in_order"),
        ),
    ]
