from typing import Any

from django.db import migrations, models
from django.utils import timezone


def ask_for_studies(apps: Any, editor: object) -> None:
    deals, job = apps.get_model("deals", "Deal").objects, apps.get_model("platform", "Job")
    now = timezone.now()
    job.objects.bulk_create(
        job(task="snowberry.deals.tasks.study", subject=key, due_at=now, resend_at=now)
        for key in deals.filter(is_studied=False).values_list("pk", flat=True)
    )


class Migration(migrations.Migration):
    dependencies = [
        ("deals", "0001_initial"),
        ("platform", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="deal",
            name="claimed_until",
        ),
        migrations.AddField(
            model_name="deal",
            name="board",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="deal",
            name="dealt_from",
            field=models.CharField(blank=True, max_length=13),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                condition=models.Q(("reserved_until__isnull", False)),
                fields=["reserved_until"],
                name="reserved_deals",
            ),
        ),
        migrations.RunPython(ask_for_studies, migrations.RunPython.noop),
    ]
