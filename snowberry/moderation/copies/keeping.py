"""What is kept for the check as people play, and when it is deleted."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from snowberry.coach.signals import lines_given
from snowberry.daily.signals import attempt_opened
from snowberry.deals.models import Deal
from snowberry.deals.signals import deal_studied
from snowberry.fairplay.secrecy import is_reserved, reserved_deals
from snowberry.moderation.copies.checking import ask_for_check, check_again, search_at_length
from snowberry.moderation.copies.endings import keep_ending
from snowberry.moderation.copies.stored import keep_lines
from snowberry.moderation.models import Ending, IndexPage, KnownLine, Origin, SharedBrowser
from snowberry.moderation.signs import browsers
from snowberry.platform.jobs import SITE, Lane, job
from snowberry.platform.sql import insert
from snowberry.play.models import Game, LockedGame, Standing
from snowberry.play.signals import game_stopped, win_overruled

KEPT_FOR = timedelta(days=3)
"""A deal's lines are kept for this long, and beyond that for as long as it is reserved."""
_LONGER_THAN_A_RACE = timedelta(hours=6)
_DELETED_AT_ONCE = 2000


@receiver(game_stopped)
def keep_win(game: LockedGame, now: datetime, **_: Any) -> None:
    """Keeps a win of any way to play that ranks. Even an assisted one can be copied."""
    number = game.deal.number
    if game.is_won and number and game.standing not in ("", Standing.LATE):
        line = KnownLine(deal=game.deal, number=number, origin=Origin.WIN, game=game, at=now)
        line.moves = game.line
        insert(line)
        ask_for_check(number)


@receiver(lines_given)
def keep_given_lines(deal: Deal, origin: str, lines: Sequence[str], **_: Any) -> None:
    if deal.number is None:
        keep_ending(deal.layout, origin, lines)
    elif is_reserved(deal):
        keep_lines(deal, origin, lines)
        ask_for_check(deal.number)


@receiver(deal_studied)
def keep_par_line(deal: Deal, **_: Any) -> None:
    """A daily is also searched before it opens, since its day may leave no idle time."""
    if deal.line and is_reserved(deal):
        keep_lines(deal, Origin.PAR, [deal.line])
        if deal.reserved_until and deal.reserved_until > timezone.now() + _LONGER_THAN_A_RACE:
            due_at = max(deal.reserved_until - KEPT_FOR, timezone.now())
            search_at_length.ask(deal.pk, owner=SITE, due_at=due_at)


@receiver(win_overruled)
def check_restored_win(game: LockedGame, was: Standing, **_: Any) -> None:
    """A win that was made while its player was barred has not been checked."""
    if was == Standing.REMOVED:
        check_again.ask(game.pk, owner=game.player_id)


@receiver(attempt_opened)
def note_browser(game: Game, request: HttpRequest, response: HttpResponse, **_: Any) -> None:
    browsers.note_opening(game, request, response)


@job(Lane.STOCK, every=timedelta(hours=1))
def forget_lines() -> bool:
    before = timezone.now() - KEPT_FOR
    is_ranked_still = Exists(Deal.objects.filter(reserved_deals(), pk=OuterRef("deal")))
    has_lines = Exists(KnownLine.objects.filter(number=OuterRef("number")))
    deleted = [
        rows.model.objects.filter(pk__in=rows.values("pk")[:_DELETED_AT_ONCE]).delete()[0]
        for rows in (
            KnownLine.objects.filter(~is_ranked_still, at__lt=before),
            IndexPage.objects.filter(~has_lines),
            Ending.objects.filter(at__lt=before),
            SharedBrowser.objects.filter(at__lt=before),
        )
    ]
    return _DELETED_AT_ONCE in deleted
