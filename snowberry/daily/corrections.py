"""What a ruling on a daily's win does for the rest of the field, and telling those it displaced."""

from datetime import date
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from snowberry.daily import attempts, medals, rating
from snowberry.daily.models import Attempt, first_open_day
from snowberry.inbox.models import Notice
from snowberry.inbox.notices import NoticeType, Wording
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import spaced
from snowberry.platform.wording import day_text, t
from snowberry.play.models import SET_ASIDE, LockedGame, Standing, player_of_locked
from snowberry.play.signals import honours_moved
from snowberry.play.terms import Clock

TOLD_AT_ONCE = 500


def _corrected(_: str, told: dict[str, Any]) -> Wording:
    day = day_text(date.fromisoformat(told["day"]))
    text = t("The results of the daily of {day} were corrected. See where you stand.", day=day)
    return Wording(text, f"/daily/{told['day']}")


CORRECTED = NoticeType("daily_corrected", _corrected)


def follow_ruling(win: LockedGame) -> None:
    day = attempts.day_of(win)
    has_moved_others, is_closed = medals.recount(player_of_locked(win)), day < first_open_day()
    if is_closed:
        rating.correct(day, win)
        honours_moved.send(Attempt, game=win, player_ids=medals.contenders(day))
    # An open day's places move all the time, so there only a removal is news.
    if has_moved_others and (is_closed or win.standing == Standing.REMOVED):
        tell_displaced.ask(day, win.elapsed_ms, win.moves, 0)
    attempts.store_result(win)


@job(Lane.RESULTS)
def tell_displaced(day: date, ms: int, moves: int, after: int) -> None:
    """Tells those behind a win, from the attempt `after` on.

    Each is told of a daily once a day at most, however many rulings there are.
    """
    subject = f"{day} {timezone.localdate()}"
    told = Notice.objects.filter(code=CORRECTED.code, subject=subject, player=OuterRef("player"))
    untold = Attempt.objects.filter(_behind(day, ms, moves), ~Exists(told), day=day).order_by("pk")
    for _ in spaced(piece()):
        some = dict(untold.filter(pk__gt=after).values_list("pk", "player")[:TOLD_AT_ONCE])
        if not some:
            return
        CORRECTED.tell(some.values(), subject, day=str(day))
        after = max(some)
    tell_displaced.ask(day, ms, moves, after)


def _behind(day: date, ms: int, moves: int) -> Q:
    """Picks those behind on either board, and after the close those rated as not finishing."""
    is_worse = Q(game__elapsed_ms__gt=ms) | Q(game__moves__gt=moves)
    behind = Q(is_worse, game__standing=Standing.RANKED)
    if day >= first_open_day():
        return behind
    judged = [Standing.RANKED, Standing.REMOVED, *SET_ASIDE]
    return behind | Q(~Q(game__standing__in=judged), game__clock=Clock.SERVER)
