import uuid

from django.db import models
from django.utils import timezone


class Announcement(models.Model):
    """What the host has to tell everyone, in plain text."""

    LONGEST = 500

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    """The form brings this, so a form that is sent twice announces once."""
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)
    told_through = models.BigIntegerField(default=0)
    """Each account with an id up to this has had it in their inbox."""

    class Meta:
        ordering = ["-at"]

    def __str__(self) -> str:
        return self.text
