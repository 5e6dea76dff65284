from typing import Any

import django.utils.timezone
from django.db import migrations, models
from django.db.models import Exists, OuterRef


def mend_open_races(apps: Any, _editor: Any) -> None:
    """Brings the races that have not finished under the rules that now hold for new ones."""
    all_entries = apps.get_model("races", "Entry").objects
    legs = apps.get_model("races", "Leg").objects
    leagues = apps.get_model("leagues", "League").objects
    memberships = apps.get_model("leagues", "Membership").objects
    entries = all_entries.filter(race__finished_at=None, removed=False, player__isnull=False)

    member = memberships.filter(league=OuterRef("race__league"), player=OuterRef("player"))
    dealt = legs.filter(entry=OuterRef("pk"))
    in_leagues = entries.filter(race__league__in=leagues.values("pk"))
    in_leagues.filter(~Exists(member), ~Exists(dealt), played=0).delete()

    tournaments = entries.filter(race__scheduled=True, race__public=False)
    tournaments.filter(race__league__isnull=False).update(is_host=False)

    host = all_entries.filter(race=OuterRef("race"), is_host=True)
    hostless = tournaments.filter(~Exists(host), race__league=None)
    firsts = dict(hostless.order_by("-pk").values_list("race", "pk"))
    all_entries.filter(pk__in=firsts.values()).update(is_host=True)


class Migration(migrations.Migration):
    dependencies = [("races", "0001_initial"), ("leagues", "0002_club_life")]

    operations = [
        migrations.RemoveField(model_name="race", name="runs_to_limit"),
        migrations.AddField(
            model_name="race",
            name="changed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="seen_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="entry",
            name="began_as_guest",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(mend_open_races, migrations.RunPython.noop),
    ]
