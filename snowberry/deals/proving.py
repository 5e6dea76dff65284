"""Proving that a deal's par is the shortest win, with time that nobody else wants."""

import time
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.deals.signals import deal_studied
from snowberry.platform.jobs import Lane, job
from snowberry.platform.jobs.giving_way import in_idle_time, is_worker_wanted
from solver import Budget, Shortest, Solution, Verdict, shortest
from solver.lines import check_win

CPU_SECONDS = 60.0
"""A deal that takes more has resisted, and keeps the best par found.

All its tries count. On a busy site none runs this long, and a hard deal would hold up every other.
"""
_WITHIN_THE_LEASE = Budget(seconds=180)


def ask_for_proof(deal: Deal) -> None:
    if not (deal.is_par_final or deal.proof_asked_at):
        Deal.objects.filter(pk=deal.pk, is_par_final=False).update(proof_asked_at=timezone.now())


@job(Lane.STOCK, lease=timedelta(minutes=4), every=timedelta(seconds=10), is_long=True)
def prove_next() -> bool:
    """Returns False if no deal waits, or other work does.

    The next try starts from the bound reached.
    """
    deal = _next_deal()
    if deal is None or is_worker_wanted():
        return False
    par, is_final = deal.par, True
    if deal.verdict == Verdict.WINNABLE:
        found, deal.proof_seconds = in_idle_time(lambda stop: _search(deal, stop))
        check_win(deal.layout, found.line)
        deal.line, deal.at_least = found.notation, found.at_least
        is_final = found.is_proved or deal.proof_seconds >= CPU_SECONDS
    done = {"is_par_final": True, "proof_asked_at": None} if is_final else {}
    Deal.objects.filter(pk=deal.pk).update(
        line=deal.line, at_least=deal.at_least, proof_seconds=deal.proof_seconds, **done
    )
    if deal.par != par:
        deal_studied.send(Deal, deal=deal)
    return is_final


def _next_deal() -> Deal | None:
    """Returns the deal to be ranked soonest, or else the newest, whose player may be waiting."""
    asked = Deal.objects.filter(proof_asked_at__isnull=False, is_studied=True)
    reserved = asked.filter(reserved_until__gt=timezone.now()).order_by("reserved_until")
    return reserved.first() or asked.order_by("-proof_asked_at").first()


def _search(deal: Deal, must_give_way: Callable[[], bool]) -> tuple[Shortest, float]:
    """Returns what was found, and the CPU time of all the deal's tries. Call it in a new thread."""

    def seconds_in_all() -> float:
        return deal.proof_seconds + time.thread_time()

    found = shortest(
        deal.layout,
        _WITHIN_THE_LEASE,
        Solution(Verdict.WINNABLE, deal.line),
        at_least=deal.at_least,
        stop=lambda: must_give_way() or seconds_in_all() >= CPU_SECONDS,
    )
    return found, seconds_in_all()
