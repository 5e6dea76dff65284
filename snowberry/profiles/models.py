from django.db import models

from snowberry.deals.models import Deal
from snowberry.players.models import Player


class StoredCareer(models.Model):
    """What a long history's older games add up to. It can be counted again at any time."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    until = models.DateTimeField()
    """It has the games that began before this."""
    counted_at = models.DateTimeField()
    career = models.JSONField()
    secret_games = models.JSONField()
    """The ids of those left out of it, which each request must judge for its viewer."""

    def __str__(self) -> str:
        return f"a career until {self.until}"


class LevelReport(Deal):
    """Gives the report a place in the admin, and a permission."""

    class Meta:
        proxy = True
        default_permissions = ["view"]
        verbose_name = verbose_name_plural = "levels against results"
