from typing import Any

from django.db import migrations, models
from django.db.models import F

GAVE_UP = "The coach could not tell whether this game can be won."


def carry_on(apps: Any, editor: object) -> None:
    """A question that waits becomes a job, and one that was given up can be asked again."""
    questions, job = apps.get_model("coach", "Question").objects, apps.get_model("platform", "Job")
    waiting = questions.filter(answer__isnull=True).values_list("pk", "game__player", "asked_at")
    job.objects.bulk_create(
        job(task="snowberry.coach.tasks.answer", subject=key, owner=owner, due_at=at, resend_at=at)
        for key, owner, at in waiting
    )
    questions.filter(answer__summary=GAVE_UP).update(failed_at=F("asked_at"))


class Migration(migrations.Migration):
    dependencies = [
        ("coach", "0001_initial"),
        ("platform", "0001_initial"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="question",
            name="unanswered",
        ),
        migrations.RemoveField(
            model_name="question",
            name="claimed_for",
        ),
        migrations.RemoveField(
            model_name="question",
            name="claimed_until",
        ),
        migrations.RemoveField(
            model_name="question",
            name="tries",
        ),
        migrations.AddField(
            model_name="question",
            name="failed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.RunPython(carry_on, migrations.RunPython.noop),
    ]
