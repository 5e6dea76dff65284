from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0004_lessons")]

    operations = [
        migrations.AddField("signintry", name, models.TextField(default=""))
        for name in ("address_hash", "browser_hash")
    ]
