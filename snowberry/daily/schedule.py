"""Which deal each day has."""

import contextlib
import threading
from datetime import date, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from snowberry.daily.models import Day
from snowberry.deals.drawing import find_in_a_piece, winnable_at
from snowberry.deals.models import Deal
from snowberry.deals.proving import ask_for_proof
from snowberry.fairplay.reservations import reserve
from snowberry.platform.api.errors import Refusal
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.wording import t
from solver.analysis.difficulty import Level

DAYS_AHEAD = 30
PROOFS_AT_A_TIME = 2
"""So that a new server's month of proofs leaves gaps for the deals that people are playing."""
WEEK = (Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT)

_drawing_today = threading.Lock()
_settled_today: Day | None = None
"""Once its par is final, an open day never changes, and nearly every request asks for it."""


def settled_day(name: str) -> Day | None:
    """Returns the day, if it is known without a query."""
    day = _settled_today
    is_it = day and day.date == timezone.localdate() and name in ("today", str(day.date))
    return day if is_it else None


def day_named(name: str) -> Day:
    """`today`, or a date that has come."""
    global _settled_today
    if settled := settled_day(name):
        return settled
    today = timezone.localdate()
    try:
        wanted = today if name == "today" else date.fromisoformat(name)
    except ValueError:
        raise Refusal(404, "not_found", t("Give a date such as 2026-12-25, or today.")) from None
    found = Day.objects.select_related("deal").filter(date=wanted, date__lte=today).first()
    if found is None and wanted == today:
        with _drawing_today:  # Spares the work only: it is the key that makes racers agree.
            found = ensure_day(today, seconds=2)
    if found is None:
        raise Refusal(404, "not_found", t("There is no daily for {date}.", date=str(wanted)))
    if wanted == today and found.deal.is_par_final:
        _settled_today = found
    return found


def ensure_day(wanted: date, seconds: float) -> Day:
    row = Day.objects.select_related("deal").filter(date=wanted)
    while (day := row.first()) is None:
        _store_day(wanted, winnable_at(WEEK[wanted.weekday()], seconds))
    return day


def _store_day(wanted: date, deal: Deal) -> None:
    """Does nothing if another process has scheduled that day meanwhile."""
    with contextlib.suppress(IntegrityError), transaction.atomic():
        new = Day(date=wanted)
        new.deal = reserve(deal, new.closes_at)
        new.save(force_insert=True)


@job(Lane.STOCK, every=timedelta(minutes=1))
def keep_schedule() -> bool:
    today = timezone.localdate()
    _drop_days_that_resisted()
    scheduled = set(Day.objects.filter(date__gte=today).values_list("date", flat=True))
    missing = sorted({today + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)} - scheduled)
    for _, wanted in zip(piece(), missing, strict=False):
        if deal := find_in_a_piece(level=WEEK[wanted.weekday()]):
            _store_day(wanted, deal)
    unproved = Day.objects.filter(date__gte=today, deal__is_par_final=False).order_by("date")
    for day in unproved.select_related("deal")[:PROOFS_AT_A_TIME]:
        ask_for_proof(day.deal)
    return bool(missing)


@transaction.atomic
def _drop_days_that_resisted() -> None:
    """Deletes the days whose par could not be proved, unless they are open or about to be."""
    soon = timezone.localdate(timezone.now() + timedelta(hours=1))
    for day in Day.objects.filter(date__gt=soon, deal__is_par_final=True).select_related("deal"):
        if not day.deal.is_par_proved:
            day.delete()
            day.deal.delete()
