"""Proving that a deal's par is the shortest win, with time that nobody else wants."""

import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta

from celery.worker import state as worker
from django.utils import timezone

from snowberry.deals.actions import is_pool_low
from snowberry.deals.models import Deal
from snowberry.deals.signals import deal_studied
from snowberry.platform import jobs
from solver import Budget, Shortest, Solution, Verdict, shortest
from solver.lines import check_win

PROVE = jobs.JobType("snowberry.deals.tasks.prove", lease=timedelta(minutes=4))
"""One job serves every deal, so proofs never have more than one worker."""
CPU_SECONDS = 60.0
"""A deal that takes more has resisted, and keeps the best par found.

All its tries count. On a busy site none runs this long, and a hard deal would hold up every other.
"""
_WITHIN_THE_LEASE = Budget(seconds=180)
_LOOK_UP_EVERY = 0.025


def ask_for_proof(deal: Deal) -> None:
    if not (deal.is_par_final or deal.proof_asked_at):
        Deal.objects.filter(pk=deal.pk, is_par_final=False).update(proof_asked_at=timezone.now())


def start_if_asked() -> None:
    if _next_deal():
        PROVE.ask("par")


def prove_next() -> bool:
    """False if no deal waits, or other work does. The next try starts from the bound reached."""
    deal = _next_deal()
    if deal is None or _is_worker_wanted():
        return False
    par, is_final = deal.par, True
    if deal.verdict == Verdict.WINNABLE:
        found, deal.proof_seconds = _search_while_idle(deal)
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
    """The one to be ranked soonest, or else the newest, whose player may still be at the table."""
    asked = Deal.objects.filter(proof_asked_at__isnull=False, is_studied=True)
    reserved = asked.filter(reserved_until__gt=timezone.now()).order_by("reserved_until")
    return reserved.first() or asked.order_by("-proof_asked_at").first()


def _is_worker_wanted() -> bool:
    return worker.should_stop is not None or jobs.is_any_waiting(besides=PROVE) or is_pool_low()


def _search_while_idle(deal: Deal) -> tuple[Shortest, float]:
    """In a thread of its own, because a thread that has lowered its priority cannot raise it."""
    give_way = threading.Event()

    def seconds_in_all() -> float:
        return deal.proof_seconds + time.thread_time()

    def search() -> tuple[Shortest, float]:
        if sys.platform == "linux":  # Elsewhere the priority is the whole process's.
            os.nice(19)
        found = shortest(
            deal.layout,
            _WITHIN_THE_LEASE,
            Solution(Verdict.WINNABLE, deal.line),
            at_least=deal.at_least,
            stop=lambda: give_way.is_set() or seconds_in_all() >= CPU_SECONDS,
        )
        return found, seconds_in_all()

    with ThreadPoolExecutor(1) as thread:
        searching = thread.submit(search)
        try:
            while wait([searching], _LOOK_UP_EVERY).not_done and not _is_worker_wanted():
                pass
        finally:
            give_way.set()
        return searching.result()
