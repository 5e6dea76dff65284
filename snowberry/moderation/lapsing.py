"""What becomes of a case that no moderator looks at, and how long its evidence is kept."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, Min, OuterRef, Q, QuerySet
from django.utils import timezone

from snowberry.moderation import cases, deciding, notices
from snowberry.moderation.models import Case, Decision, Evidence, Report, Verdict
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import spaced
from snowberry.play.models import Game, Standing

HELD_FOR = timedelta(days=7)
OPEN_FOR = KEPT_FOR = timedelta(days=30)
PLAIN_COPY_PERCENT = 90
PODIUM = 3
LEAST_SHARE_OF_BEST = 0.8
"""A time is believable down to this share of the player's best ranked time."""
PIECE_CASES = 200


def hold_ends_at(case: Case) -> datetime | None:
    is_held = case.is_open and case.game and case.game.standing == Standing.HELD
    return case.since + HELD_FOR if is_held else None


@job(Lane.RESULTS, every=timedelta(hours=1))
def lapse() -> bool:
    for _, case in zip(piece(), spaced(_overdue()[:PIECE_CASES]), strict=False):
        _settle(case)
    return _overdue().exists()


def _overdue() -> QuerySet[Case]:
    now = timezone.now()
    old = Case.objects.filter(is_open=True, since__lte=now - HELD_FOR).order_by("since", "pk")
    return old.filter(Q(game__standing=Standing.HELD) | Q(since__lte=now - OPEN_FOR))


@transaction.atomic
def _settle(case: Case) -> None:
    case = cases.locked(case)
    if not _overdue().filter(pk=case.pk).exists():
        return
    if case.game and hold_ends_at(case):
        verdict = Verdict.RELEASE if _is_believable(case, case.game) else Verdict.UNRANK
        deciding.carry_out(case, verdict, moderator=None)
    else:
        cases.set_open(case, False)
        notices.tell_of_closing_unseen(case)


def _is_believable(case: Case, win: Game) -> bool:
    """Waiting must win a copy nothing, so a win is released only if all else speaks for it."""
    is_plain_copy = case.evidence.filter(arguments__percent__gte=PLAIN_COPY_PERCENT).exists()
    if is_plain_copy or case.player.barred_at:
        return False
    doubted = (Standing.HELD, Standing.UNRANKED, Standing.REMOVED)
    if case.player.cases.exclude(pk=case.pk).filter(game__standing__in=doubted).exists():
        return False
    ranked = Game.objects.filter(standing=Standing.RANKED)
    faster = ranked.filter(deal=win.deal_id, elapsed_ms__lt=win.elapsed_ms)
    best_ms = ranked.filter(player=case.player).aggregate(ms=Min("elapsed_ms"))["ms"]
    is_own_pace = best_ms is not None and win.elapsed_ms >= LEAST_SHARE_OF_BEST * best_ms
    return is_own_pace or faster[:PODIUM].count() == PODIUM


@job(Lane.STOCK, every=timedelta(hours=1))
def clean_up() -> bool:
    """Of a case that closed long ago, only the log of its decisions stays."""
    old = Case.objects.filter(is_open=False, since__lte=timezone.now() - KEPT_FOR)
    undecided = old.filter(~Exists(Decision.objects.filter(case=OuterRef("pk"))))
    unwanted = [
        Evidence.objects.filter(case__in=old),
        Report.objects.filter(case__in=old),
        undecided,
    ]
    return any(rows.filter(pk__in=rows.values("pk")[:PIECE_CASES]).delete()[0] for rows in unwanted)
