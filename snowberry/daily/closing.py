"""What happens once a day has closed: unfinished games lapse, and the post-mortem is written."""

from datetime import date, timedelta

from django.utils import timezone

from snowberry.daily import post_mortem
from snowberry.daily.models import GRACE, Day
from snowberry.platform import jobs
from snowberry.play.models import Game, Status


def queue_closed_days() -> None:
    last_open = (timezone.now() - GRACE).date()
    due = Day.objects.filter(jobs.unclaimed(), date__lt=last_open, post_mortem__isnull=True)
    for day in due:
        queue_wind_up(day)


def queue_wind_up(day: Day) -> None:
    jobs.queue("snowberry.daily.tasks.wind_up", str(day.date))


def wind_up(closed: date) -> None:
    row = Day.objects.filter(date=closed, post_mortem__isnull=True)
    day = row.first()
    if day and day.is_closed and jobs.claim(row, timedelta(seconds=3 * post_mortem.SECONDS)):
        games = Game.objects.filter(pk__in=day.attempts.values("game"))
        games.filter(status=Status.PLAYING).update(status=Status.ABANDONED)
        post_mortem.write(day)
