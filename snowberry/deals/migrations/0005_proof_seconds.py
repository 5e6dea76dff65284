from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("deals", "0004_cells")]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="proof_seconds",
            field=models.FloatField(default=0),
        ),
    ]
