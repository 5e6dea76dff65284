"""A day now closes at 13:00 UTC on the next, unless it has already closed at 01:00."""

from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.db import migrations, models
from django.utils import timezone

# A tie was `moves * 2**37` plus the microsecond of the finish, which now needs one more bit.
_WIDER = f"tie = tie + tie / {2**37} * {2**37}"
WIDEN_TIES = (
    f"UPDATE rankings_score SET {_WIDER} WHERE board LIKE 'daily % time'",
    f"UPDATE daily_placing SET {_WIDER}",
)


def move_the_closes(apps: Any, editor: object) -> None:
    days = apps.get_model("daily", "Day").objects
    deals = apps.get_model("deals", "Deal").objects
    games = apps.get_model("play", "Game").objects
    first_open = (timezone.now() - timedelta(hours=1)).date()
    days.filter(date__lt=first_open).update(closed_early=True)
    for day in days.filter(date__gte=first_open):
        close = datetime.combine(day.date + timedelta(days=1), time(13), UTC)
        deals.filter(pk=day.deal_id).update(reserved_until=close)
        games.filter(deal=day.deal_id, daily=day.date).update(secret_until=close)


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0004_placings"),
        ("deals", "0003_reserved_columns"),
        ("play", "0007_return_taken_games"),
    ]

    operations = [
        migrations.AddField("day", "closed_early", models.BooleanField(default=False)),
        migrations.AddField("day", "post_mortem_so_far", models.JSONField(blank=True, null=True)),
        migrations.RunPython(move_the_closes, migrations.RunPython.noop),
        migrations.RunSQL(WIDEN_TIES, migrations.RunSQL.noop),
    ]
