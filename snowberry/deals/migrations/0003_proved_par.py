from typing import Any

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


def ask_for_proofs(apps: Any, editor: BaseDatabaseSchemaEditor) -> None:
    played = apps.get_model("play", "Game").objects.filter(moves__gt=0).values("deal")
    deals = apps.get_model("deals", "Deal").objects.filter(verdict="winnable", pk__in=played)
    deals.update(proof_asked_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [
        ("deals", "0002_stored_positions"),
        ("play", "0001_initial"),
    ]

    operations = [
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
        migrations.RunPython(ask_for_proofs, migrations.RunPython.noop),
    ]
