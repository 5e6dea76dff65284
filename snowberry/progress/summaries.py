"""A week's summary, in the inbox of each account that played in it."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from snowberry.daily.scores import period_around
from snowberry.deals.models import USUAL_CELLS
from snowberry.inbox.notices import NoticeType, Wording
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import spaced
from snowberry.platform.wording import day_text, sentences, t
from snowberry.play.models import Game, Result
from snowberry.players.models import Player
from snowberry.players.zones import zone_of
from snowberry.progress import pace
from snowberry.progress.models import SummedWeek
from snowberry.progress.periods import Periods

ANY_CELLS = range(USUAL_CELLS + 1)
ZONES_DIFFER = timedelta(hours=14)
"""No zone is further from UTC. So this long into Monday, the week is over for everyone."""
_WEEK = timedelta(weeks=1)
_PLAYERS_A_READ = 20


def _word(_: str, told: dict[str, Any]) -> Wording:
    monday, accuracy = date.fromisoformat(told["monday"]), told["accuracy"]
    text = sentences(
        t(
            (
                "In the week of {day} you played {count} game, and won {won}.",
                "In the week of {day} you played {count} games, and won {won}.",
            ),
            day=day_text(monday),
            count=told["games"],
            won=told["won"],
        ),
        t("You were faster than the week before.") if told["pace"] == "faster" else "",
        t("Your accuracy in wins was {accuracy}%.", accuracy=accuracy) if accuracy else "",
    )
    return Wording(text, f"/progress?until={monday}")


SUMMARY = NoticeType("week_summary", _word)


@job(Lane.STOCK, every=timedelta(hours=1))
def send_summaries() -> bool:
    """A player is told once of a week, so a piece that is repeated does no harm."""
    monday = period_around((timezone.now() - ZONES_DIFFER).date(), "week")[0] - _WEEK
    week, _ = SummedWeek.objects.get_or_create(monday=monday)
    SummedWeek.objects.filter(monday__lt=monday).delete()
    for _ in spaced(piece()):
        if week.is_done:
            return False
        players = list(_may_have_played(monday).filter(pk__gt=week.last_id)[:_PLAYERS_A_READ])
        for player in players:
            if told := _summary_of(player, monday):
                SUMMARY.tell([player.pk], monday, None, **told)
            week.last_id = player.pk
        week.is_done = len(players) < _PLAYERS_A_READ
        week.save()
    return not week.is_done


def follow_ruling(win: Game) -> None:
    """Has the summary of the win's week corrected, if it has been sent."""
    monday = period_around(win.acted_at.astimezone(zone_of(win.player)).date(), "week")[0]
    if win.player.notices.filter(code=SUMMARY.code, subject=str(monday)).exists():
        correct_summary.ask(win.player_id, monday)


@job(Lane.STOCK)
@transaction.atomic
def correct_summary(player_id: int, monday: date) -> None:
    for player in Player.objects.filter(pk=player_id):
        notice = player.notices.filter(code=SUMMARY.code, subject=str(monday))
        if told := _summary_of(player, monday):
            notice.update(arguments=told)
        else:
            notice.delete()


def _may_have_played(monday: date) -> QuerySet[Player]:
    """Returns the accounts with a result in that week of any zone, in the order of their ids."""
    start = datetime.combine(monday, time(), UTC)
    span = (start - ZONES_DIFFER, start + _WEEK + ZONES_DIFFER)
    results = Result.objects.filter(player=OuterRef("pk"), cells__in=ANY_CELLS, at__range=span)
    return Player.objects.filter(Exists(results), is_active=True, is_guest=False).order_by("pk")


def _summary_of(player: Player, monday: date) -> dict[str, Any] | None:
    weeks = Periods(player, zone_of(player), "week", ANY_CELLS)
    (_, week), times = weeks.measure([monday - _WEEK, monday])
    if not week.games:
        return None
    change = pace.change_between(*times)
    told = week.model_dump(include={"games", "won", "accuracy"})
    return told | {"monday": str(monday), "pace": change and change.verdict}
