from django.db import models
from django.utils import timezone


class HardPosition(models.Model):
    """One that a request could not settle, and a worker's answer once there is one."""

    board = models.CharField(max_length=300)
    every_move = models.BooleanField()
    asked_at = models.DateTimeField(default=timezone.now)
    findings = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "every_move"], name="judged_once")]

    def __str__(self) -> str:
        return f"asked at {self.asked_at:%H:%M}"
