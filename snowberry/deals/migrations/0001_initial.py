from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Deal",
            fields=[
                ("id", models.CharField(max_length=13, primary_key=True, serialize=False)),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("winnable", "winnable"),
                            ("lost", "lost"),
                            ("unknown", "unknown"),
                        ],
                        default="unknown",
                        max_length=8,
                    ),
                ),
                ("line", models.TextField(blank=True, verbose_name="shortest line found")),
                (
                    "level",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("easy", "easy"),
                            ("medium", "medium"),
                            ("hard", "hard"),
                            ("expert", "expert"),
                        ],
                        max_length=6,
                    ),
                ),
                ("is_studied", models.BooleanField(default=False)),
                ("claimed_until", models.DateTimeField(blank=True, null=True)),
                ("in_pool", models.BooleanField(default=False)),
                ("reserved_until", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("in_pool", True)), fields=["level"], name="pool"
                    ),
                    models.Index(
                        condition=models.Q(("is_studied", False)),
                        fields=["id"],
                        name="deals_to_study",
                    ),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("in_pool", False),
                            models.Q(("reserved_until", None), ("verdict", "winnable")),
                            _connector="OR",
                        ),
                        name="pool_is_winnable_and_free",
                    )
                ],
            },
        ),
    ]
