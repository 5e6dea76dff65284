from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("task", models.CharField(max_length=80)),
                ("subject", models.CharField(max_length=40)),
                ("due_at", models.DateTimeField()),
                ("resend_at", models.DateTimeField(db_index=True)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("owner", models.BigIntegerField(blank=True, null=True)),
                ("running_for", models.BigIntegerField(blank=True, null=True, unique=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("task", "subject"), name="job_asked_once")
                ],
            },
        ),
    ]
