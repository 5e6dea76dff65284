from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("climbs", "0001_initial"), ("deals", "0003_reserved_columns")]

    operations = [migrations.DeleteModel("SecretColumn")]
