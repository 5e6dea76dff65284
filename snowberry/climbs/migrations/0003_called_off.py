from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("climbs", "0002_columns_move_to_deals")]

    operations = [migrations.AddField("climb", "is_called_off", models.BooleanField(default=False))]
