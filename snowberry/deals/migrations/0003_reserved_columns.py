from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.utils import timezone

import game


def index_reserved_deals(apps: Any, editor: object) -> None:
    deals, column = (
        apps.get_model("deals", "Deal").objects,
        apps.get_model("deals", "ReservedColumn"),
    )
    reserved = deals.filter(reserved_until__gt=timezone.now(), board__isnull=True)
    column.objects.bulk_create(
        (
            column(deal_id=number, ranks="".join(f"{card.rank:x}" for card in cards[:3]))
            for number in reserved.values_list("pk", flat=True)
            for cards in game.Deal.parse(number).layout().columns
        ),
        batch_size=1000,
    )
    deals.filter(reserved_until__isnull=False).update(reserved=True)
    deals.filter(reserved_until__year=9000).update(reserved_until=None)  # It had no set end.


class Migration(migrations.Migration):
    dependencies = [("deals", "0002_positions_and_proofs")]

    operations = [
        migrations.RemoveConstraint("deal", "pool_is_winnable_and_free"),
        migrations.AddField("deal", "reserved", models.BooleanField(default=False)),
        migrations.AddConstraint(
            "deal",
            models.CheckConstraint(
                condition=models.Q(in_pool=False) | models.Q(verdict="winnable", reserved=False),
                name="pool_is_winnable_and_free",
            ),
        ),
        migrations.CreateModel(
            name="ReservedColumn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ranks", models.CharField(max_length=3)),
                (
                    "deal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="deals.deal",
                    ),
                ),
            ],
            options={"indexes": [models.Index(fields=["ranks", "deal"], name="reserved_columns")]},
        ),
        migrations.RunPython(index_reserved_deals, migrations.RunPython.noop),
    ]
