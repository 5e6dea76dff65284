"""Which deal each day has."""

import contextlib
import threading
from datetime import date, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone
from rest_framework.request import Request

from snowberry.daily.models import Day, last_open_day, open_dates
from snowberry.deals.drawing import find_in_a_piece, winnable_at
from snowberry.deals.models import Deal
from snowberry.deals.proving import ask_for_proof
from snowberry.fairplay.reservations import reserve
from snowberry.platform.api.errors import Refusal
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.wording import t
from snowberry.players.access import today_for
from solver.analysis.difficulty import Level

DAYS_AHEAD = 30
PROOFS_AT_A_TIME = 2
"""So that a new server's month of proofs leaves gaps for the deals that people are playing."""
WEEK = (Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT)

_drawing = threading.Lock()
_settled: dict[str, Day] = {}
"""Once its par is final, an open day never changes, and nearly every request asks for one."""


def settled_day(name: str) -> Day | None:
    """Returns the open day with that date, if it is known without a query."""
    day = _settled.get(name)
    return day if day and day.opens_at <= timezone.now() < day.closes_at else None


def day_asked(request: Request, name: str) -> Day:
    """Returns the day that a route names: by its date, or as the reader's `today`."""
    return day_on(today_for(request)) if name == "today" else day_named(name)


def day_named(name: str) -> Day:
    try:
        wanted = date.fromisoformat(name)
    except ValueError:
        raise Refusal(404, "not_found", t("Give a date such as 2026-12-25, or today.")) from None
    return day_on(wanted)


def day_on(wanted: date) -> Day:
    """Returns a day that has opened. An open one is drawn now, if no worker has drawn it."""
    global _settled
    if settled := settled_day(str(wanted)):
        return settled
    opened = Day.objects.select_related("deal").filter(date__lte=last_open_day())
    found = opened.filter(date=wanted).first()
    if found is None and wanted in open_dates():
        with _drawing:  # Spares the work only: it is the key that makes racers agree.
            found = ensure_day(wanted, seconds=2)
    if found is None:
        raise Refusal(404, "not_found", t("There is no daily for {date}.", date=str(wanted)))
    if found.deal.is_par_final and not found.is_closed:
        still_open = {name: day for name, day in _settled.items() if not day.is_closed}
        _settled = still_open | {str(wanted): found}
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
    today, opened = timezone.localdate(), open_dates()
    _drop_days_that_resisted()
    scheduled = Day.objects.filter(date__gte=opened[0])
    to_come = {today + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)}
    missing = sorted({*opened, *to_come} - set(scheduled.values_list("date", flat=True)))
    for _, wanted in zip(piece(), missing, strict=False):
        if deal := find_in_a_piece(level=WEEK[wanted.weekday()]):
            _store_day(wanted, deal)
    unproved = scheduled.filter(deal__is_par_final=False).order_by("date")
    for day in unproved.select_related("deal")[:PROOFS_AT_A_TIME]:
        ask_for_proof(day.deal)
    return bool(missing)


@transaction.atomic
def _drop_days_that_resisted() -> None:
    """Deletes the days whose par could not be proved, unless they are open or about to be."""
    soon = timezone.now() + timedelta(hours=1)
    to_come = Day.objects.filter(date__gt=last_open_day(), deal__is_par_final=True)
    for day in to_come.select_related("deal"):
        if day.opens_at > soon and not day.deal.is_par_proved:
            day.delete()
            day.deal.delete()
