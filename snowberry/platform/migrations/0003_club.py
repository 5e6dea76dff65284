from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("platform", "0002_lanes")]

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=40)),
                ("contact", models.CharField(blank=True, max_length=120)),
                ("zone", models.CharField(blank=True, max_length=64)),
                ("privacy", models.TextField(blank=True, max_length=4000)),
                ("refused_words", models.TextField(blank=True, max_length=4000)),
                ("timetable", models.JSONField(blank=True, null=True)),
            ],
            options={
                "constraints": [models.CheckConstraint(condition=models.Q(id=1), name="one_club")]
            },
        ),
    ]
