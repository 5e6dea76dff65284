from django.db import models


class Job(models.Model):
    """Work that is waiting or under way. The row goes when it is done, or given up."""

    task = models.CharField(max_length=80)
    subject = models.CharField(max_length=40)
    due_at = models.DateTimeField()
    """No worker takes it before then. Taking it moves this to the end of the worker's lease."""
    resend_at = models.DateTimeField(db_index=True)
    """From then on, its message is taken for lost."""
    tries = models.PositiveSmallIntegerField(default=0)
    owner = models.BigIntegerField(null=True, blank=True)
    """The id of the player who waits for it, or a negative one, such as `jobs.MINING`."""
    running_for = models.BigIntegerField(null=True, blank=True, unique=True)
    """The owner, while a worker is at it. Being unique, it gives a player one worker."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["task", "subject"], name="job_asked_once")]

    def __str__(self) -> str:
        return self.task
