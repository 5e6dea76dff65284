from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("deals", "0003_proved_par")]

    operations = [
        migrations.RemoveIndex(model_name="deal", name="pool"),
        migrations.AddField(
            model_name="deal", name="cells", field=models.PositiveSmallIntegerField(default=4)
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                condition=models.Q(("in_pool", True)), fields=["cells", "level"], name="pool"
            ),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(fields=["cells", "dealt_from"], name="numbers_by_cells"),
        ),
    ]
