from datetime import datetime
from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from snowberry.races.models import Race
from snowberry.races.signals import race_moved
from snowberry.tournaments import notices


@receiver(race_moved)
def let_week_stand_alone(race: Race, now: datetime, **_: Any) -> None:
    """A week that has another time is no longer one of the series, which makes up for it."""
    if race.league_id:
        notices.WEEKLY.withdraw(race.pk)
        race.weeklies.update(due_at=now)
        race.weeklies.clear()


@receiver(post_delete, sender=Race)
def withdraw_reminders(instance: Race, **_: Any) -> None:
    if instance.is_for_league:
        notices.WEEKLY.withdraw(instance.pk)
