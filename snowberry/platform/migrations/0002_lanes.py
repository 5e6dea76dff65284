from typing import Any

from django.db import migrations, models

PLAYER, RESULTS, STOCK = 1, 2, 3
CARRIED_OVER = {
    "coach.tasks.answer": ("coach.answer", PLAYER),
    "leagues.tasks.redecide_week": ("leagues.redecide", RESULTS),
    "play.tasks.time_out": ("play.time_out", RESULTS),
    "climbs.tasks.draw_ahead": ("climbs.draw_ahead", STOCK),
    "deals.tasks.study": ("deals.study", STOCK),
    "leagues.tasks.weigh": ("leagues.find_accuracy", STOCK),
    "players.tasks.erase": ("players.erase_some", STOCK),
    "puzzles.tasks.find_drills": ("puzzles.find", STOCK),
}
"""Every other job is asked for again, by a periodic one or by the page that needs it."""


def put_in_lanes(apps: Any, editor: Any) -> None:
    jobs = apps.get_model("platform", "Job").objects
    for task, (name, lane) in CARRIED_OVER.items():
        jobs.filter(name=f"snowberry.{task}").update(name=name, lane=lane)
    jobs.filter(lane=0).delete()
    jobs.filter(lane=STOCK).update(owner="site")


def forget_jobs(apps: Any, editor: Any) -> None:
    """A restore goes back to an older backup's tables, in a database that has no players."""
    apps.get_model("platform", "Job").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [
        ("platform", "0001_initial"),
        # These two write jobs in the earlier form.
        ("coach", "0002_questions_as_jobs"),
        ("deals", "0002_positions_and_proofs"),
    ]

    operations = [
        migrations.RemoveConstraint("job", "job_asked_once"),
        migrations.RenameField("job", "task", "name"),
        migrations.RemoveField("job", "resend_at"),
        migrations.RemoveField("job", "running_for"),
        migrations.RemoveField("job", "owner"),
        migrations.AddField("job", "owner", models.CharField(blank=True, max_length=45)),
        migrations.AddField(
            "job",
            "lane",
            models.PositiveSmallIntegerField(
                choices=[
                    (1, "A player is waiting"),
                    (2, "Results are being settled"),
                    (3, "Stock is being made"),
                ],
                default=0,
            ),
            preserve_default=False,
        ),
        migrations.AddField("job", "is_long", models.BooleanField(default=False)),
        migrations.AddField("job", "is_running", models.BooleanField(default=False)),
        migrations.AddField("job", "again_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddConstraint(
            "job", models.UniqueConstraint(fields=("name", "subject"), name="job_asked_once")
        ),
        migrations.AddConstraint(
            "job",
            models.UniqueConstraint(
                condition=models.Q(("is_running", True), models.Q(("owner", ""), _negated=True)),
                fields=("lane", "owner"),
                name="one_worker_an_owner",
            ),
        ),
        migrations.AddConstraint(
            "job",
            models.UniqueConstraint(
                condition=models.Q(("is_long", True), ("is_running", True)),
                fields=("lane",),
                name="one_worker_for_long_jobs",
            ),
        ),
        migrations.AddIndex(
            "job", models.Index(fields=["lane", "due_at", "id"], name="jobs_in_turn")
        ),
        migrations.AddIndex(
            "job",
            models.Index(
                condition=models.Q(("is_running", True)), fields=["lane"], name="running_jobs"
            ),
        ),
        migrations.RunPython(put_in_lanes, forget_jobs),
    ]
