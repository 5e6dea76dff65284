"""Each kind of reminder: who may be due one, and what it says."""

from abc import ABC, abstractmethod
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.formats import date_format, time_format

from snowberry.daily import streaks
from snowberry.daily.models import DAY, Streak, closing_time, first_open_day, next_midnight
from snowberry.daily.own_games import games_on
from snowberry.inbox.models import Notice
from snowberry.inbox.queries import as_notice, notices_of
from snowberry.platform.wording import t
from snowberry.players.models import Player
from snowberry.players.zones import zone_of
from snowberry.races.models import Entry, EntryStatus
from snowberry.reminders.models import Reminder

USEFUL_FOR = timedelta(hours=4)
"""A reminder that could not be sent in this time is dropped."""
WAKING_HOURS = range(8, 22)


class Message(NamedTuple):
    title: str
    text: str
    page: str
    true_until: datetime
    """The push service drops it if the device is away for longer."""


class Kind(ABC):
    name: str
    """`Choices` has a switch of this name."""
    is_urgent = False

    @abstractmethod
    def may_be_due(self, local_now: datetime) -> Q | None:
        """Picks the players to consider, of those whose clock shows this, or says that none are."""

    @abstractmethod
    def message(self, player: Player, day: date) -> Message | None:
        """Words the reminder, unless there is nothing to remind the player of."""


class DaysDeal(Kind):
    name = "deal"

    def may_be_due(self, local_now: datetime) -> Q:
        # The hour after serves a server that was down, and a day on which the clocks skip an hour.
        return Q(reminded__hour__in=[local_now.hour - 1, local_now.hour])

    def message(self, player: Player, day: date) -> Message | None:
        if games_on(player.pk, [day]):
            return None
        title = t("{weekday}’s deal is ready", weekday=date_format(day, "l"))
        text = t("The cards are on the blanket.")
        return Message(title, text, f"/daily/{day}", next_midnight(day, zone_of(player)))


class StreakEnding(Kind):
    """It comes on the last evening before the close, and earlier where that is the same evening."""

    name = "streak"

    def may_be_due(self, local_now: datetime) -> Q | None:
        alive = Streak.objects.filter(pk=OuterRef("pk"), last__gte=first_open_day() - DAY)
        closes_soon = closing_time(first_open_day()) - local_now <= timedelta(hours=3)
        is_time = local_now.hour in (20, 21) or (closes_soon and local_now.hour in (18, 19))
        return Q(Exists(alive)) if is_time else None

    def message(self, player: Player, day: date) -> Message | None:
        streak = streaks.living_run(player.pk)
        if streak is None or streak.length < 2 or streak.ends_at - timezone.now() > DAY:
            return None
        end = streak.ends_at.astimezone(zone_of(player))
        text = t(
            "Win {weekday}’s deal by {time} on {last_day}.",
            weekday=date_format(streak.needs, "l"),
            time=time_format(end, "H:i"),
            last_day=date_format(end, "l"),
        )
        title = t(
            ("Keep your streak of {count} day", "Keep your streak of {count} days"),
            count=streak.length,
        )
        return Message(title, text, f"/daily/{streak.needs}", streak.ends_at)


class TournamentStarting(Kind):
    name, is_urgent = "tournament", True

    def _entries(self) -> QuerySet[Entry]:
        now = timezone.now()
        return Entry.objects.filter(
            status=EntryStatus.ENTERED,
            race__scheduled=True,
            race__finished_at=None,
            race__starts_at__gt=now,
            race__starts_at__lte=now + timedelta(minutes=11),
        )

    def may_be_due(self, local_now: datetime) -> Q:
        return Q(pk__in=self._entries().values("player"))

    def message(self, player: Player, day: date) -> Message | None:
        entry = self._entries().filter(player=player).order_by("race__starts_at").first()
        if entry is None:
            return None
        start, _ = entry.race.span
        text = t("It starts at {time}.", time=time_format(start.astimezone(zone_of(player)), "H:i"))
        return Message(
            entry.race.title or t("Your tournament"), text, f"/races/{entry.race_id}", start
        )


class UnreadNotice(Kind):
    """News at night waits for the morning. So does any that follows the day's one reminder."""

    name = "inbox"

    def may_be_due(self, local_now: datetime) -> Q | None:
        told = Reminder.objects.filter(
            player=OuterRef("player"), kind=self.name, queued_at__gte=OuterRef("at")
        )
        # Someone who is on the site has a minute to read it there.
        lately = (local_now - DAY, local_now - timedelta(minutes=1))
        news = Notice.objects.filter(~Exists(told), is_read=False, at__range=lately)
        is_awake = local_now.hour in WAKING_HOURS
        return Q(Exists(news.filter(player=OuterRef("pk")))) if is_awake else None

    def message(self, player: Player, day: date) -> Message | None:
        notice = notices_of(player).filter(is_read=False).first()
        if notice is None:
            return None
        title = t("New in your inbox")
        return Message(title, as_notice(notice).text, "/inbox", timezone.now() + USEFUL_FOR)


KINDS = {
    kind.name: kind for kind in (TournamentStarting(), StreakEnding(), DaysDeal(), UnreadNotice())
}
