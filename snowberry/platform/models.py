from django.db import models
from django.db.models import Q

from snowberry.platform.club import Club as Club


class Lane(models.IntegerChoices):
    """How urgent a job is. A worker takes from a lane only when those above it are empty."""

    PLAYER = 1, "A player is waiting"
    RESULTS = 2, "Results are being settled"
    STOCK = 3, "Stock is being made"


class Job(models.Model):
    """Work that is waiting or under way. The row goes when it is done, or given up."""

    name = models.CharField(max_length=80)
    subject = models.CharField(max_length=40)
    """This holds the work's arguments, separated by spaces."""
    lane = models.PositiveSmallIntegerField(choices=Lane)
    is_long = models.BooleanField(default=False)
    owner = models.CharField(max_length=45, blank=True)
    """Whoever asked for it owns it: a player's id, a visitor's address, or `jobs.SITE`."""
    due_at = models.DateTimeField()
    """This is its place in the lane. Taking the job moves this to the end of the worker's lease."""
    again_at = models.DateTimeField(null=True, blank=True)
    """It is wanted next at this time, if it has been asked for since a worker last took it."""
    tries = models.PositiveSmallIntegerField(default=0)
    is_running = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["name", "subject"], name="job_asked_once"),
            models.UniqueConstraint(
                fields=["lane", "owner"],
                condition=Q(is_running=True) & ~Q(owner=""),
                name="one_worker_an_owner",
            ),
            models.UniqueConstraint(
                fields=["lane"],
                condition=Q(is_running=True, is_long=True),
                name="one_worker_for_long_jobs",
            ),
        ]
        indexes = [
            models.Index(fields=["lane", "due_at", "id"], name="jobs_in_turn"),
            models.Index(fields=["lane"], condition=Q(is_running=True), name="running_jobs"),
        ]

    def __str__(self) -> str:
        return self.name
