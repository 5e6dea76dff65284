from collections import Counter
from datetime import datetime, timedelta

from django.utils import timezone

import game
from snowberry.deals import drawing
from snowberry.deals.models import Deal
from snowberry.platform import jobs
from snowberry.platform.api.errors import Refusal
from solver import Budget, Verdict
from solver.analysis.difficulty import Level, estimate_difficulty
from solver.lines import short_win

POOL_SIZE = 12
"""For each level. A deal leaves the pool when it is offered, so nobody is given one twice."""
PAR_BUDGET = Budget(nodes=200_000)


def offer(number: game.Deal) -> Deal:
    """The deal of that number, for a casual game."""
    deal, is_new = Deal.objects.get_or_create(pk=str(number))
    if deal.is_reserved(timezone.now()):
        raise Refusal(409, "deal_reserved", "That deal is not available yet. Try another.")
    if is_new:
        _queue_study(deal)
    elif deal.in_pool:
        Deal.objects.filter(pk=deal.pk).update(in_pool=False)
    return deal


def offer_winnable(level: Level | None) -> Deal:
    jobs.queue("snowberry.deals.tasks.keep_pool")
    pool = Deal.objects.filter(in_pool=True, **({"level": level} if level else {}))
    for deal in pool.order_by("?")[:5]:
        if pool.filter(pk=deal.pk).update(in_pool=False):
            return deal
    return keep(drawing.winnable_at(level, seconds=2))


def keep(deal: Deal, reserved_until: datetime | None = None) -> Deal:
    """Saves a freshly drawn deal."""
    deal.reserved_until = reserved_until
    deal.save(force_insert=True)
    _queue_study(deal)
    return deal


def study(deal_id: str) -> None:
    """Stores a deal's verdict, par and level."""
    row = Deal.objects.filter(pk=deal_id, is_studied=False)
    if not jobs.claim(row, timedelta(minutes=2)):
        return
    layout = game.Deal.parse(deal_id).layout()
    solution = short_win(layout, Budget(), PAR_BUDGET)
    level = estimate_difficulty(layout).level if solution.verdict == Verdict.WINNABLE else ""
    row.update(
        verdict=solution.verdict,
        line=solution.notation,
        level=level,
        is_studied=True,
        claimed_until=None,
    )


def keep_pool() -> None:
    for _ in range(POOL_SIZE * len(Level) * 10):
        stock = Counter(Deal.objects.filter(in_pool=True).values_list("level", flat=True))
        if all(stock[level] >= POOL_SIZE for level in Level):
            return
        deal = drawing.winnable_deal()
        if stock[deal.level] < POOL_SIZE:
            deal.in_pool = True
            keep(deal)


def requeue_studies() -> None:
    for deal in Deal.objects.filter(jobs.unclaimed(), is_studied=False)[:200]:
        _queue_study(deal)


def _queue_study(deal: Deal) -> None:
    jobs.queue("snowberry.deals.tasks.study", deal.pk)
