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


def ask_for_proofs(apps: Any, editor: object) -> None:
    played = apps.get_model("play", "Game").objects.filter(moves__gt=0).values("deal")
    deals = apps.get_model("deals", "Deal").objects.filter(verdict="winnable", pk__in=played)
    deals.update(proof_asked_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [
        ("deals", "0001_initial"),
        ("platform", "0001_initial"),
        ("play", "0001_initial"),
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
        migrations.AddField(
            model_name="deal",
            name="at_least",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="deal",
            name="is_par_final",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="deal",
            name="proof_asked_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                condition=models.Q(("proof_asked_at__isnull", False)),
                fields=["proof_asked_at"],
                name="deals_to_prove",
            ),
        ),
        migrations.AddField(
            model_name="deal",
            name="proof_seconds",
            field=models.FloatField(default=0),
        ),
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
        migrations.RunPython(ask_for_studies, migrations.RunPython.noop),
        migrations.RunPython(ask_for_proofs, migrations.RunPython.noop),
    ]
