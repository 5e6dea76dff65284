from datetime import datetime

from django.db import models
from django.db.models import Q
from django.utils import timezone

from solver import Verdict
from solver.analysis.difficulty import Level


class Deal(models.Model):
    """A deal that has been offered or scheduled. Until it is studied, it is a pending job."""

    id = models.CharField(primary_key=True, max_length=13)
    verdict = models.CharField(
        max_length=8, choices={v.value: v.value for v in Verdict}, default=Verdict.UNKNOWN.value
    )
    line = models.TextField("shortest line found", blank=True)
    level = models.CharField(max_length=6, blank=True, choices={v.value: v.value for v in Level})
    is_studied = models.BooleanField(default=False)
    claimed_until = models.DateTimeField(null=True, blank=True)
    in_pool = models.BooleanField(default=False)
    reserved_until = models.DateTimeField(null=True, blank=True)
    """Until then nobody can start it, or learn its number."""

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(in_pool=False) | Q(verdict="winnable", reserved_until=None),
                name="pool_is_winnable_and_free",
            )
        ]
        indexes = [
            models.Index(fields=["level"], condition=Q(in_pool=True), name="pool"),
            models.Index(fields=["id"], condition=Q(is_studied=False), name="deals_to_study"),
        ]

    def __str__(self) -> str:
        return "(reserved)" if self.is_reserved(timezone.now()) else self.id

    @property
    def par(self) -> int | None:
        return len(self.line.split()) or None

    def is_reserved(self, now: datetime) -> bool:
        return self.reserved_until is not None and now < self.reserved_until
