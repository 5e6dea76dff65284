from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models
from django.db.models import Case, Exists, F, OuterRef, Value, When
from django.db.models.functions import Replace


def convert(apps: Any, editor: Any) -> None:
    """Sets aside the ids of deleted leagues, and gives each entry its status."""
    leagues = apps.get_model("leagues", "League").objects
    races = apps.get_model("races", "Race").objects
    orphans = races.filter(league__isnull=False).exclude(league__in=leagues.values("pk"))
    orphans.update(former_league=F("league"), league=None)

    status = Case(
        When(removed=True, has_left=True, then=Value("withdrawn")),
        When(removed=True, then=Value("removed")),
        When(has_left=True, done=True, then=Value("left")),
        When(has_left=True, then=Value("left_late")),
        When(done=True, then=Value("done")),
        default=Value("entered"),
    )
    entries = apps.get_model("races", "Entry").objects
    entries.update(status=status)
    entries.exclude(pace="").update(nickname=Replace("nickname", Value("Bot ")))
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()  # It alters no table that has checks pending.


def mend_open_races(apps: Any, _editor: Any) -> None:
    """Brings the races that have not finished under the rules that now hold for new ones."""
    all_entries = apps.get_model("races", "Entry").objects
    legs = apps.get_model("races", "Leg").objects
    memberships = apps.get_model("leagues", "Membership").objects
    entries = all_entries.filter(race__finished_at=None, player__isnull=False)
    entries = entries.exclude(status__in=["withdrawn", "removed"])

    member = memberships.filter(league=OuterRef("race__league"), player=OuterRef("player"))
    dealt = legs.filter(entry=OuterRef("pk"))
    in_leagues = entries.filter(race__league__isnull=False)
    in_leagues.filter(~Exists(member), ~Exists(dealt), played=0).delete()

    tournaments = entries.filter(race__scheduled=True, race__public=False)
    in_no_league = {"race__league": None, "race__former_league": None}
    tournaments.exclude(**in_no_league).update(is_host=False)

    host = all_entries.filter(race=OuterRef("race"), is_host=True)
    hostless = tournaments.filter(~Exists(host), **in_no_league)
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
        migrations.AddField("race", "former_league", models.UUIDField(blank=True, null=True)),
        migrations.AddField(
            model_name="entry",
            name="status",
            field=models.CharField(
                choices=[
                    ("entered", "Entered"),
                    ("done", "Done"),
                    ("left", "Left"),
                    ("left_late", "Left Late"),
                    ("withdrawn", "Withdrawn"),
                    ("removed", "Removed"),
                ],
                default="entered",
                max_length=9,
            ),
        ),
        migrations.RunPython(convert, migrations.RunPython.noop),
        migrations.RemoveField("entry", "removed"),
        migrations.RemoveField("entry", "has_left"),
        migrations.RemoveField("entry", "done"),
        migrations.AlterField(
            model_name="race",
            name="league",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="races",
                to="leagues.league",
            ),
        ),
        migrations.RunPython(mend_open_races, migrations.RunPython.noop),
    ]
