from typing import Any

from django.db import migrations
from django.db.models import Q


def queue_held_wins(apps: Any, _: Any) -> None:
    """Releases 1.0 and 2.0 held a win only for being too quick."""
    cases = apps.get_model("moderation", "Case").objects
    for win in apps.get_model("play", "Game").objects.filter(standing="held"):
        case = cases.create(player_id=win.player_id, game=win, strength=60)
        pace = {"ms": win.elapsed_ms // max(1, len(win.line.split()))}
        case.evidence.create(code="too_quick", arguments=pace, strength=60)


def appoint_moderators(apps: Any, _: Any) -> None:
    """Staff who could release and remove wins in the admin still can."""
    rights = ["change_attempt", "change_leg", "change_rung"]
    had_one = Q(user_permissions__codename__in=rights) | Q(groups__permissions__codename__in=rights)
    staff = apps.get_model("players", "Player").objects.filter(had_one, is_staff=True)
    staff.update(is_moderator=True)


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0001_cases"),
        ("play", "0008_unranked_and_accuracy"),
        ("players", "0006_zones_and_moderators"),
    ]

    operations = [
        migrations.RunPython(queue_held_wins, migrations.RunPython.noop),
        migrations.RunPython(appoint_moderators, migrations.RunPython.noop),
    ]
