from django.db import models


class SummedWeek(models.Model):
    """How far the sending of a week's summaries has come, in the order of the players' ids."""

    monday = models.DateField(primary_key=True)
    last_id = models.BigIntegerField(default=0)
    is_done = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"the week of {self.monday}"
